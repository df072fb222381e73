import { doesNotMatch, equal, match } from "node:assert/strict";
import { siteTest } from "@/tests/support/site.ts";

for (const language of ["ja", "zh"]) {
  siteTest(`the status in ${language} ends its sentences with its own stop`, async (_, site) => {
    const ann = site.visitor({ "accept-language": language });
    const game = await ann.deal({ mode: "custom", deck: "animals", turns: 20 });
    const { line } = await ann.swap(`${game.path}/flips`, { card: 0 });
    match(line, /^\S+。 .*。$/);
    doesNotMatch(line, /\./);
  });
}

siteTest("the review tells in which turns a player found pairs", async (ann) => {
  const game = await ann.deal({ mode: "custom", pairs: 2, names: "Ann" });
  await game.clear();
  const told = (await game.page("/replay")).says("#legend .spoken");
  equal(told, "Ann found 2 pairs, in turns 1 and 2.");
});
