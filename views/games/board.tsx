import { placeOf } from "../../game/layout.ts";
import { presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { classes } from "../parts/classes.ts";
import { Hidden } from "../parts/form.tsx";
import { cardButton } from "./card.tsx";
import type { GameProps } from "./props.ts";
import { boardClass } from "./shape.ts";
import { hasFloatingStrip, Strip } from "./strip.tsx";
import { Trays } from "./trays.tsx";

interface CardsProps extends GameProps {
  /** Set in a replay, which chooses the plane itself. */
  replayed?: boolean;
  /** A card to ring. */
  hint?: number;
}

/** Draws the plane on show as one form of buttons, which `picks.js` sends, with its state as data. */
export function Board(props: GameProps): Html {
  const { sight, page, viewer } = props;
  return (
    <form
      id="board"
      class={classes(boardClass(props), motionClass(props))}
      method="post"
      action={to.action(sight.id, "flips")}
      hx-sync:inherited="queue all"
      aria-label={viewer.t("board.label")}
      data-phase={sight.phase}
      data-turn={sight.turn}
      data-active={sight.active + 1}
      data-plane={page.plane}
      data-planes={sight.layout.planes}
      data-outcome={sight.result?.ending}
      data-stars={sight.stars}
      data-paused={sight.onBreak ? "" : undefined}
      inert={sight.phase === "waiting" || sight.onBreak}
    >
      <PickFields sight={sight} />
      <Cards {...props} />
    </form>
  );
}

/** Draws the cards, of which those of the plane on show are buttons. */
export function Cards({ hint, replayed, ...props }: CardsProps): Html {
  const { sight, page } = props;
  const { perPlane, rows, columns } = sight.layout;
  const labelled = presetOf(sight.options.mode).labelled;
  const focused = page.whole && !page.typing ? cardToFocus(props) : undefined;
  const cards: Html[] = [];
  for (let card = (page.plane - 1) * perPlane; card < page.plane * perPlane; card++) {
    cards.push(cardButton(props, { card, ringed: card === hint, focused: card === focused }));
  }
  return (
    <>
      {labelled && <Labels class="columns" count={columns} />}
      {labelled && <Labels class="rows" count={rows} />}
      {sight.layout.planes > 1
        ? <Trays {...props} buttons={cards} pressable={!replayed} />
        : <div class="cards">{cards}</div>}
      {hasFloatingStrip(sight) && <Strip {...props} />}
    </>
  );
}

/** Names the board that a pick is made on, so that a late or repeated one changes nothing. */
export function PickFields({ sight }: { sight: Sight }): Html {
  return <Hidden fields={{ turn: sight.pickTurn, since: sight.picks }} />;
}

function Labels(props: { class: string; count: number }): Html {
  const numbers = Array.from({ length: props.count }, (_, index) => <i>{index + 1}</i>);
  return <div class={props.class} aria-hidden="true">{numbers}</div>;
}

// Cards that turn all together do so in a wave: round a preview, and at the end of a lost game.
function motionClass({ sight, page }: GameProps): string | undefined {
  const { picks, phase, options, layout } = sight;
  if (phase === "over") return "wave";
  if (picks > 0) return;
  const isFirstSight = phase === (options.preview === 0 ? "first" : "ready");
  // A change of plane must not deal the cards again.
  const staysPut = layout.planes === 1 || (page.whole && !page.stepped);
  return isFirstSight && staysPut ? "dealing" : "wave";
}

// With no script each pick loads a page, and the keyboard must not start from the top again.
function cardToFocus({ sight, page }: GameProps): number | undefined {
  const { phase, open, last, role, layout, options } = sight;
  const picking = role.picks && (phase === "first" || phase === "second");
  const latest = (open[0] ?? last?.cards.at(-1))?.card;
  const begun = latest !== undefined || options.preview !== 0;
  if (!picking || !(begun || page.stepped)) return;
  const first = (page.plane - 1) * layout.perPlane;
  return latest !== undefined && placeOf(layout, latest).plane === page.plane ? latest : first;
}
