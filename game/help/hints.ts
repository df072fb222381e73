import { type Knowledge, knowledgeOf, partnerIn } from "@/game/computer/knowledge.ts";
import type { Game } from "@/game/game.ts";
import { isPicking, type Table } from "@/game/table.ts";
import { isHelpedTurn } from "./even.ts";

/** Lists the cards to hint to the current seat, using only cards that have been shown. */
export function hintsFor(game: Game, table: Table): number[] {
  const { help } = game.seats[table.active];
  if (!help || !isPicking(table)) return [];
  if (help === "even" && !isHelpedTurn(game, table)) return [];
  const knowledge = knowledgeOf(game, table);
  if (help === "some") return seenPartner(knowledge) ?? [];
  return (knowledge.first ? seenPartner(knowledge) : knownPair(knowledge)) ?? unseenCard(knowledge);
}

function seenPartner({ seen, first }: Knowledge): number[] | undefined {
  const partner = first && partnerIn(seen, first);
  return partner && [partner.card];
}

function knownPair({ seen }: Knowledge): number[] | undefined {
  const one = seen.find((sighting) => partnerIn(seen, sighting));
  return one && [one.card, partnerIn(seen, one)!.card];
}

function unseenCard({ seen, hidden }: Knowledge): number[] {
  const known = new Set(seen.map(({ card }) => card));
  return hidden.filter((card) => !known.has(card)).slice(0, 1);
}
