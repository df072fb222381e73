import type { PlayerView } from "@/features/games/player_view.ts";
import { placeOf } from "@/game/layout.ts";
import { presetOf } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import type { GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { classes } from "@/views/parts/class_names.ts";
import { Hidden } from "@/views/parts/form.tsx";
import { cardButton } from "./card.tsx";
import { hasFloatingStrip, OpenCards } from "./open_cards.tsx";
import { Trays } from "./planes.tsx";
import { boardClass } from "./shape.ts";

interface CardsProps extends GameProps {
  /** Set in a replay, which chooses the plane itself. */
  replayed?: boolean;
  /** A card to ring. */
  hint?: number;
}

/**
 * Renders the board as one form, with the game's state in its `data-` attributes. Each card posts the
 * form by itself, so that a second pick need not wait for the answer to the first.
 */
export function Board(props: GameProps): Html {
  const { view, page, viewer } = props;
  return (
    <form
      id="board"
      class={classes(boardClass(props), motionClass(props))}
      method="post"
      action={to.action(view.id, "flips")}
      hx-sync:inherited="queue all"
      aria-label={viewer.t("board.label")}
      data-phase={view.phase}
      data-turn={view.turn}
      data-active={view.active + 1}
      data-plane={page.plane}
      data-planes={view.layout.planes}
      data-outcome={view.result?.ending}
      data-stars={view.stars}
      data-paused={view.onBreak ? "" : undefined}
      inert={view.phase === "waiting" || view.onBreak}
    >
      <PickFields view={view} />
      <Cards {...props} />
    </form>
  );
}

/** Renders the cards, of which those of the plane on show are buttons. */
export function Cards({ hint, replayed, ...props }: CardsProps): Html {
  const { view, page } = props;
  const { perPlane, rows, columns } = view.layout;
  const labelled = presetOf(view.options.mode).labelled;
  const focused = page.whole && !page.typing ? cardToFocus(props) : undefined;
  const action = replayed ? undefined : to.action(view.id, "flips");
  const cards: Html[] = [];
  for (let card = (page.plane - 1) * perPlane; card < page.plane * perPlane; card++) {
    cards.push(
      cardButton(props, { card, ringed: card === hint, focused: card === focused, action }),
    );
  }
  return (
    <>
      {labelled && <Labels class="columns" count={columns} />}
      {labelled && <Labels class="rows" count={rows} />}
      {view.layout.planes > 1
        ? <Trays {...props} buttons={cards} pressable={!replayed} />
        : <div class="cards">{cards}</div>}
      {hasFloatingStrip(view) && <OpenCards {...props} />}
    </>
  );
}

/**
 * Renders the hidden fields that identify this board's state, so that a late or repeated pick
 * changes nothing.
 */
export function PickFields({ view }: { view: PlayerView }): Html {
  return <Hidden fields={{ turn: view.pickTurn, since: view.picks }} />;
}

function Labels(props: { class: string; count: number }): Html {
  const numbers = Array.from({ length: props.count }, (_, index) => <i>{index + 1}</i>);
  return <div class={props.class} aria-hidden="true">{numbers}</div>;
}

// Cards that all turn at once do so in a wave: before and after a preview, and at the end of a lost
// game.
function motionClass({ view, page }: GameProps): string | undefined {
  const { picks, phase, options, layout } = view;
  if (phase === "over") return "wave";
  if (picks > 0) return;
  const isFirstSight = phase === (options.preview === 0 ? "first" : "ready");
  // A change of plane must not replay the dealing animation.
  const staysPut = layout.planes === 1 || (page.whole && !page.stepped);
  return isFirstSight && staysPut ? "dealing" : "wave";
}

// With no script each pick loads a page, and the keyboard must not start from the top again.
function cardToFocus({ view, page }: GameProps): number | undefined {
  const { phase, open, last, role, layout, options } = view;
  const picking = role.picks && (phase === "first" || phase === "second");
  const latest = (open[0] ?? last?.cards.at(-1))?.card;
  const begun = latest !== undefined || options.preview !== 0;
  if (!picking || !(begun || page.stepped)) return;
  const first = (page.plane - 1) * layout.perPlane;
  return latest !== undefined && placeOf(layout, latest).plane === page.plane ? latest : first;
}
