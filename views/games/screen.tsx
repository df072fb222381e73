import { dealsTwins, isArtDeck } from "../../decks/art.ts";
import { isTailored, presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import type { Child, Html } from "../html.ts";
import { landOf } from "../journey/lands.ts";
import { classes } from "../parts/classes.ts";
import { isDense } from "./shape.ts";

/** Draws the screen that a board fills, in the colour of the seat whose turn it is. */
export function Screen({ sight, children }: { sight: Sight; children: Child }): Html {
  const { seats, active, phase, options } = sight;
  const waiting = phase === "waiting";
  const kind = classes(
    `screen in-${phase}`,
    seats.length > 1 && !waiting && `several s${active + 1}`,
    !waiting && (seats.length > 1 || sight.layout.planes > 1 || isDense(sight)) && "sided",
    !isArtDeck(options.deck) && "own-deck",
    !dealsTwins(options) && "unnamed",
    isDense(sight) && (sight.lettering?.allText ? "dense wordy-deck" : "dense"),
    sight.layout.planes > 1 && "stacked",
    isTailored(options.mode) && "roomy",
    sight.journey && options.mode === "custom" && landOf(sight.journey),
    options.relaxed && "relaxed",
  );
  return (
    <div class={kind} data-art={presetOf(options.mode).back === "❓" ? "question" : undefined}>
      {children}
    </div>
  );
}
