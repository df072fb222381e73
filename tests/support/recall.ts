/** A card as the page shows it. */
export interface Card {
  card: number;
  state: string;
  face?: string;
}

/** A board as the page shows it. */
export interface Board {
  phase: string;
  turn: number;
  outcome?: string;
  cards: Card[];
}

/** Reads the board out of a page or a fragment, by its documented attributes. */
export function boardIn(html: string): Board {
  const data = (tag: string, name: string) => tag.match(` data-${name}="([^"]*)"`)?.[1];
  const board = html.match(/<form id="board"[^>]*>/)?.[0];
  if (!board) throw new Error(`No board in: ${html.slice(0, 300)}`);
  const cards = (html.match(/<button[^>]* data-card=[^>]*>/g) ?? []).map((tag) => {
    return { card: Number(data(tag, "card")), state: data(tag, "state")!, face: data(tag, "face") };
  });
  const [phase, turn] = [data(board, "phase")!, Number(data(board, "turn"))];
  return { phase, turn, outcome: data(board, "outcome"), cards };
}

/** A player's memory of the faces shown; two faces match if they are alike but for their case. */
export class Recall {
  readonly #seen = new Map<number, string>();

  see({ cards }: Board): void {
    for (const { card, face } of cards) if (face) this.#seen.set(card, face.toLowerCase());
  }

  /** Chooses a card of a known pair if there is one, or else a card not yet seen. */
  choose(board: Board): number {
    this.see(board);
    const inState = (state: string) => board.cards.filter((card) => card.state === state);
    const [hidden, [open]] = [inState("hidden"), board.phase === "second" ? inState("up") : []];
    const matches = (one: Card, other: Card) =>
      one !== other && this.#seen.has(one.card) &&
      this.#seen.get(one.card) === this.#seen.get(other.card);
    const known = hidden.find((one) => (open ? [open] : hidden).some((to) => matches(one, to)));
    return (known ?? hidden.find(({ card }) => !this.#seen.has(card)) ?? hidden[0]).card;
  }
}
