import { placeOf } from "../../game/layout.ts";
import type { ShownCard, Sight } from "../../game/sight.ts";
import { faceName, isolated } from "../parts/face.tsx";
import { modeWords } from "../words/labels.ts";
import type { Words } from "../words/languages.ts";

/** Names every seat, with a default for an empty name and a number for a repeated one. */
export function seatNames({ seats }: Sight, words: Words): string[] {
  const taken = new Set<string>();
  return seats.map(({ name, computer }, seat) => {
    const wanted = name || (computer ? words.game.computer : words.game.player(seat + 1));
    let unique = wanted;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${wanted} ${copy}`;
    taken.add(unique.toLowerCase());
    return isolated(unique);
  });
}

/** Names a card's face, for use in a sentence. */
export function cardName({ options }: Sight, { face }: ShownCard, words: Words): string {
  return isolated(faceName(face, options.deck, words));
}

/** Says where a card lies. */
export function placeName({ layout }: Pick<Sight, "layout">, card: number, words: Words): string {
  const { plane, row, column } = placeOf(layout, card);
  return layout.planes > 1
    ? words.board.placeOn(plane, row, column)
    : words.board.place(row, column);
}

/** Names a game by its mode, or as the daily deal. */
export function gameName(
  { options, daily }: Pick<Sight, "options" | "daily">,
  words: Words,
): string {
  return daily ? words.daily.title : modeWords(words, options.mode).name;
}
