import { type ArtDeck, COVERS, isArtDeck, lessonOf } from "@/decks/art.ts";
import type { Face } from "@/game/game.ts";
import { layoutOf } from "@/game/layout.ts";
import type { Options } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { classes } from "@/views/parts/class_names.ts";
import type { OwnDeck } from "./props.ts";

const MAX_PLANES_DRAWN = 3;
const LONGEST_WORD = 7;

/** Renders a small picture of the board that some options deal, with any `faces` turned up. */
export function BoardPicture({ options, faces = [] }: { options: Options; faces?: Html[] }): Html {
  const { planes, perPlane, columns, rows } = layoutOf(options);
  const up = rows > 2 ? [columns + 1, rows > 3 ? (rows - 1) * columns - 2 : 0] : [0, perPlane - 1];
  const card = (at: number) => {
    const face = faces[up.indexOf(at)];
    return <i class={at >= perPlane ? "gap" : face ? "up" : "card-back"}>{face}</i>;
  };
  const plane = times(
    rows,
    (row) => <span>{times(columns, (at) => card(row * columns + at))}</span>,
  );
  const kind = classes(`mini mode-${options.mode}`, planes > 1 && "piled", columns > 6 && "dense");
  return (
    <span class={kind} aria-hidden="true">
      {times(Math.min(planes, MAX_PLANES_DRAWN) - 1, () => <span class="under"></span>)}
      <span class="top">{plane}</span>
    </span>
  );
}

/** Returns the two faces of the pair that stands for a deck. */
export function coverFaces(id: string, decks: OwnDeck[]): Html[] {
  if (isArtDeck(id)) return libraryCover(id);
  const [front, back = front] = decks.find((deck) => deck.id === id)?.cover ?? [];
  return [front, back].map((face) => <CoverFace deck={id} face={face} />);
}

function libraryCover(deck: ArtDeck): Html[] {
  const lesson = lessonOf(deck);
  const pair = lesson?.find(([{ picture }]) => picture === COVERS[deck]) ?? lesson?.[0];
  return [0, 1].map((side) => pair?.[side]?.text)
    .map((text) => text ? <Word text={text} /> : <Art name={deck} />);
}

function CoverFace({ deck, face }: { deck: string; face?: Face }): Html {
  if (!face) return <Art name="memo" />;
  if (face.picture) return <img src={to.deckPicture(deck, face.picture)} alt="" loading="lazy" />;
  return <Word text={face.text ?? "♪"} />;
}

// Drawn as a picture, so that the type shrinks with its card.
function Word({ text }: { text: string }): Html {
  const letters = [...text];
  const shown = letters.length > LONGEST_WORD
    ? [...letters.slice(0, LONGEST_WORD - 1), "…"]
    : letters;
  const half = Math.max(18, shown.length * 6);
  return (
    <svg viewBox={`${-half} ${-half} ${half * 2} ${half * 2}`}>
      <text y="7">{shown.join("")}</text>
    </svg>
  );
}

function times(count: number, draw: (at: number) => Html): Html[] {
  return Array.from({ length: count }, (_, at) => draw(at));
}
