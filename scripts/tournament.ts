// Plays each computer level against the one below, and prints the table that the docs give.
import { LEVELS } from "@/game/options.ts";
import { contest } from "@/tests/support/contest.ts";

console.log("| Level | Against | Won | Tied | Lost | Of the decided |");
console.log("| --- ".repeat(6) + "|");
for (const [below, level] of LEVELS.slice(1).entries()) {
  const { won, tied, lost } = contest([level, LEVELS[below]], 5000);
  const share = (100 * won / (won + lost)).toFixed(1);
  console.log(`| ${level} | ${LEVELS[below]} | ${won} | ${tied} | ${lost} | ${share}% |`);
}
