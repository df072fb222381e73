import type { Side } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Fan } from "@/views/parts/fan.tsx";

/** Renders a deck's cover: one of its own pairs between two backs. */
export function Cover({ id, cover }: { id: string; cover?: Side[] }): Html {
  const faces = cover?.map((side) => smallFace(id, side)) ?? [<Art name="memo" />];
  return <Fan faces={[null, ...faces, null]} />;
}

function smallFace(id: string, { picture, text }: Side): Html {
  if (!picture) return text ? <bdi>{text}</bdi> : <Art name="speaker" />;
  return <img class="own-picture" src={to.deckPicture(id, picture)} alt="" loading="lazy" />;
}
