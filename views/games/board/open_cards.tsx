import { dealsTwins } from "@/decks/art.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { placeOf } from "@/game/layout.ts";
import { writingOn } from "@/game/lettering.ts";
import type { ShownCard } from "@/game/table_view.ts";
import type { GameProps } from "@/views/games/props.ts";
import { turnToTell } from "@/views/games/status.tsx";
import type { Html } from "@/views/html.ts";
import { breakable } from "@/views/parts/breakable.tsx";
import { classes } from "@/views/parts/class_names.ts";
import { faceName, FaceView } from "@/views/parts/face.tsx";
import { isDense } from "./shape.ts";

/** Tells whether the strip lies over the trays, and not beside a board that is too dense to read. */
export function hasFloatingStrip(view: PlayerView): boolean {
  return view.layout.planes > 1 && !isDense(view);
}

/** Shows this turn's open cards where the board cannot; the status speaks them. */
export function OpenCards(props: GameProps): Html {
  const [first, second] = turnToTell(props)?.cards ?? props.view.open;
  return (
    <div class={isDense(props.view) ? "strip reader" : "strip floating"} aria-hidden="true">
      {[first, second].map((shown) => shown ? <OpenCard {...props} shown={shown} /> : <div></div>)}
    </div>
  );
}

function OpenCard({ shown, ...props }: GameProps & { shown: ShownCard }): Html {
  const { view: { layout, options }, viewer: { t } } = props;
  const { face, side, card } = shown;
  // A picture's name may be the very thing that is to be found.
  const name = dealsTwins(options) ? faceName(face, options.deck, t) : writingOn(face) ?? "";
  const length = name.length > 120 ? "longest" : name.length > 30 && "long";
  const { plane } = placeOf(layout, card);
  const elsewhere = plane !== props.page.plane && (plane < props.page.plane ? "before" : "after");
  return (
    <div class={classes("open", side && "back", length, elsewhere)}>
      {(face.picture || !name) && <FaceView face={{ picture: face.picture }} />}
      <p>
        <bdi class={face.heard && classes("heard", face.sound && "recorded")}>
          {isDense(props.view) ? breakable(name) : name}
        </bdi>
        {layout.planes > 1 && <small>{t("planes.one", { plane })}</small>}
      </p>
    </div>
  );
}
