import { isArtDeck } from "../../decks/art.ts";
import { placeOf } from "../../game/layout.ts";
import type { ShownCard, Sight } from "../../game/sight.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import type { GameProps } from "./props.ts";
import { turnToTell } from "./status.tsx";

/** Tells whether open cards can lie on another plane, or hold more than a card has room for. */
export function needsStrip({ layout, options }: Sight): boolean {
  return layout.planes > 1 || !isArtDeck(options.deck);
}

/** Shows this turn's open cards beside the board, whole; the status speaks them. */
export function Strip(props: GameProps): Html {
  const [first, second] = turnToTell(props)?.cards ?? props.sight.open;
  return (
    <div class={isArtDeck(props.sight.options.deck) ? "strip" : "strip reader"} aria-hidden="true">
      <div>{first && <OpenCard {...props} shown={first} />}</div>
      <div>{second && <OpenCard {...props} shown={second} />}</div>
    </div>
  );
}

function OpenCard({ shown, ...props }: GameProps & { shown: ShownCard }): Html {
  const { sight: { layout, options }, viewer: { t } } = props;
  const { face, side, card } = shown;
  const name = faceName(face, options.deck, t);
  const length = name.length > 120 ? " longest" : name.length > 40 ? " long" : "";
  return (
    <div class={`open${side ? " back" : ""}${length}`}>
      {face.picture && <FaceView face={face} />}
      <p>
        <bdi>{name}</bdi>
        {layout.planes > 1 && (
          <small>{t("planes.one", { plane: placeOf(layout, card).plane })}</small>
        )}
      </p>
    </div>
  );
}
