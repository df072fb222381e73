import type { ArtDeck } from "@/decks/art.ts";
import pictures from "@/static/art.json" with { type: "json" };
import type { Html } from "@/views/html.ts";

/** A picture of the interface, or a built-in deck's cover. */
export type ArtName = keyof typeof pictures | ArtDeck;

/** Renders a picture that only decorates, as large as the type round it unless a style says more. */
export function Art({ name, class: kind }: { name: ArtName; class?: string }): Html {
  return <i class={kind ? `art ${kind}` : "art"} data-art={name} aria-hidden="true"></i>;
}

/** Renders a player's animal on a disc, which has the colour of the seat round it. */
export function Avatar({ name }: { name: ArtName }): Html {
  return <Art name={name} class="avatar" />;
}
