import { playerView } from "@/features/games/player_view.ts";
import { movedAt } from "@/game/log.ts";
import { defaultOptions } from "@/game/modes.ts";
import { pick } from "@/game/play.ts";
import { firstSeats } from "@/game/seats.ts";
import { tableAt } from "@/game/table.ts";

/** Deals a game from a drawing such as "A B / B A", in which a lone letter is the extra card. */
export function dealt(drawing, chosen = {}) {
  const letters = drawing.match(/[A-Z]/g);
  const faces = [...new Set(letters)].sort();
  const side = (letter, at) => letters.indexOf(letter) < at ? 1 : 0;
  const board = { pairs: letters.length >> 1, extra: letters.length % 2 === 1 };
  const options = { ...defaultOptions("custom"), ...board, ...chosen };
  return {
    id: "drawn",
    options,
    host: "ann",
    seats: firstSeats(options, "ann", {}),
    starter: 0,
    createdAt: 0,
    edits: 0,
    log: [],
    pairs: faces.map((text) => [{ text }]),
    cards: letters.map((letter, at) => faces.indexOf(letter) * 2 + side(letter, at)),
  };
}

/** Picks cards in order, each as soon as any pause is over. */
export function play(game, ...cards) {
  return cards.reduce((before, card) => {
    const now = movedAt(before) + (tableAt(before, movedAt(before)).phase === "pause" ? 1000 : 0);
    return pick(before, { player: "ann", card }, now).game;
  }, game);
}

/** Renders a board some ms after its last move: a dot if hidden, a small letter if matched. */
export function drawn(game, { after = 0 } = {}) {
  const { cards, layout } = playerView(game, "ann", movedAt(game) + after);
  return cards.map((shown, card) => {
    const sign = shown?.state === "matched" ? shown.face.text.toLowerCase() : shown?.face.text;
    return `${card > 0 && card % layout.columns === 0 ? "/ " : ""}${sign ?? "."}`;
  }).join(" ");
}
