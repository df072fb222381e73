import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { germanList, joinAs, setWords } from "@/tests/support/classroom.ts";
import { siteTest } from "@/tests/support/site.ts";

const HOUR = 3600_000;
const FACE = /data-face|class="face\b|data-hint/;

siteTest(
  "a paused board sends no face, takes no pick, and comes back as it was",
  async (ann, site) => {
    const game = await ann.deal({
      mode: "custom",
      pairs: 4,
      planes: 2,
      faces: "stay",
      help: "full",
    });
    await game.match(0);
    const before = await game.pick(game.pairs[1][0], { plane: 1 });
    match(before.text, FACE);
    const answers = [await game.act("pause"), await game.act("pause"), await game.page("?plane=2")];
    answers.push(await game.pick(game.pairs[1][1]), await site.visitor().get(game.path));
    for (const answer of answers) doesNotMatch(answer.text, FACE);
    match(answers[3].line, /Resume the game first/);
    await game.act("resume");
    const after = await game.act("resume", { plane: 1 });
    equal(after.one("#board").outerHTML, before.one("#board").outerHTML);
  },
);

siteTest("the time of a pause is not counted", async (ann, site) => {
  const game = await ann.deal({ mode: "custom", pairs: 3 });
  await game.match(0);
  await game.act("pause");
  await site.clock.advance(HOUR);
  await game.act("resume");
  match((await game.clear(1)).says(".figures"), /0:02/);
});

siteTest("a pause stops the preview, the turn clock and the computer", async (ann, site) => {
  const game = await ann.deal({ mode: "custom", preview: 5, clock: 10, computers: 1 });
  const afterAnHour = async () => {
    await game.act("pause");
    await site.clock.advance(HOUR);
    await game.tick({ now: "on" });
    const board = await game.act("resume");
    return [board.phase, board.board("active")];
  };
  await game.act("start");
  deepEqual(await afterAnHour(), ["preview", "1"]);
  await site.clock.advance(5000);
  deepEqual(await afterAnHour(), ["first", "1"]);
  await game.miss();
  deepEqual(await afterAnHour(), ["first", "2"]);
});

siteTest("a paused game can be given up", async (ann) => {
  const game = await ann.deal();
  await game.act("pause");
  const end = await game.act("resignation");
  deepEqual([end.phase, end.board("paused")], ["over", undefined]);
});

siteTest("a game that is ranked against others cannot be paused", async (ann, site) => {
  const [bob, solo] = [site.visitor(), await ann.deal({ mode: "custom", pairs: 2 })];
  await solo.clear();
  const ranked = [
    await bob.deal({}, "/daily"),
    await bob.deal({ online: "on", computers: 1 }),
    await bob.deal({}, await ann.create(`${solo.path}/challenges`)),
    await joinAs(bob, await setWords(ann, germanList(4)), "Bob"),
  ];
  for (const game of ranked) {
    equal((await game.page()).one("#pause"), null);
    const answer = await game.act("pause");
    equal(answer.status, 403);
    match(answer.alert, /cannot be paused/);
  }
  equal((await bob.post(`${(await ann.deal()).path}/pause`)).status, 403);
});
