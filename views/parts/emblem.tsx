import { defaultOptions } from "@/game/modes.ts";
import type { Mode } from "@/game/options.ts";
import type { Html } from "@/views/html.ts";
import { Art, type ArtName } from "./art.tsx";
import { classes } from "./class_names.ts";
import { deckArt } from "./deck_art.ts";

/** Renders four cards of a mode: all face up if it has a preview, and on a stack if it has planes. */
export function Emblem({ mode }: { mode: Mode }): Html {
  const { deck, preview, planes } = defaultOptions(mode);
  const other: ArtName | null = preview ? "fox" : null;
  const cards = [deckArt(deck), other, other, deckArt(deck)].map((name) => (
    <span class={name ? "card-front" : "card-back"}>{name && <Art name={name} />}</span>
  ));
  const kind = classes(`emblem mode-${mode}`, planes > 1 && "layered");
  return <span class={kind} aria-hidden="true">{cards}</span>;
}
