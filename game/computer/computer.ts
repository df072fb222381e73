import type { Level } from "@/game/options.ts";
import { oneOf, type Random } from "@/game/random.ts";
import { type Knowledge, partnerIn } from "./knowledge.ts";
import { remembered } from "./memory.ts";
import { prefersKnownCard } from "./strategy.ts";

/** Chooses a computer's next card from what its level remembers. */
export function computerPick(knowledge: Knowledge, level: Level, random: Random): number {
  const { first, hidden, pairsLeft, together } = knowledge;
  const known = remembered(knowledge, level);
  const sure = first ? partnerIn(known, first) : known.find((seen) => partnerIn(known, seen));
  if (sure) return sure.card;
  const unknown = hidden.filter((card) => !known.some((seen) => seen.card === card));
  const cunning = level === "perfect" && !together;
  const holdsBack = first && cunning && prefersKnownCard(pairsLeft, known.length);
  if (holdsBack || unknown.length === 0) return oneOf(known, random).card;
  return oneOf(unknown, random);
}
