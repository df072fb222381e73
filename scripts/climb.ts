// Plays every level of the journey with fading memories, and prints the table that the docs give.
import { JOURNEY, levelOptions } from "@/features/journey/levels.ts";
import { MEMORIES, starShares } from "@/tests/support/climb.ts";

const GAMES = { good: 20_000, poor: 2000 };

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

console.log("| Level | Pairs | Good memory: three stars | Poor memory: finishes |");
console.log("| --- ".repeat(4) + "|");
for (let level = 1; level <= JOURNEY.length; level++) {
  const options = levelOptions(level);
  const flawless = starShares(options, MEMORIES.good, GAMES.good)[3];
  const [lost] = starShares(options, MEMORIES.poor, GAMES.poor);
  console.log(`| ${level} | ${options.pairs} | ${percent(flawless)} | ${percent(1 - lost)} |`);
}
