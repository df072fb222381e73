import type { Child, Html } from "@/views/html.ts";
import { Art, type ArtName } from "./art.tsx";

/** Renders a hand of up to six cards that only decorates; a card with no face lies face down. */
export function Fan({ faces }: { faces: Child[] }): Html {
  return (
    <span class="card-fan" aria-hidden="true">
      {faces.map((face) => <span class={face ? "card-front" : "card-back"}>{face}</span>)}
    </span>
  );
}

/** Renders a hand of the interface's pictures, with a card face down for each `null`. */
export function ArtFan({ names }: { names: (ArtName | null)[] }): Html {
  return <Fan faces={names.map((name) => name && <Art name={name} />)} />;
}
