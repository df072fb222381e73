// Plays a child with each kind of help against the computer, and prints the table that the docs give.
import { HELPS, LEVELS } from "@/game/options.ts";
import { childsShare } from "@/tests/support/even.ts";

const SIZE = { series: 200, games: 20 };
const RIVALS = LEVELS.slice(1);

console.log(`| Help | Pairs | ${RIVALS.join(" | ")} |`);
console.log("| --- ".repeat(RIVALS.length + 2) + "|");
for (const help of HELPS) {
  for (const pairs of [8, 12]) {
    const shares = RIVALS.map((level) => childsShare({ level, pairs, help, ...SIZE }));
    console.log(`| ${help} | ${pairs} | ${shares.map((is) => `${is.toFixed(1)}%`).join(" | ")} |`);
  }
}
