import { deepEqual, equal } from "node:assert/strict";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

const texts = (within, selector) => within.querySelectorAll(selector).map(({ text }) => text);

async function reviewOfTwo(visitor) {
  const game = await visitor.deal({ mode: "custom", pairs: 3, names: "Ann, Ben" });
  const [a, b, c] = game.pairs;
  for (const cards of [[a[0], b[0]], [a[1], c[0]], b, a, c]) await game.turn(...cards);
  return (await game.page("/replay")).one("#review");
}

siteTest("the review gives the time, and each seat's figures", async (ann) => {
  const review = await reviewOfTwo(ann);
  const seats = review.querySelectorAll(".seat-review");
  deepEqual(texts(review, ".review-head b"), ["0:04"]);
  deepEqual(texts(seats[0], "dt"), ["Pairs", "Turns", "Best run", "Score", "Slips", "Lucky"]);
  deepEqual(seats.map((seat) => texts(seat, "dd").join(" ")), ["3 4 3 365 0 1", "0 1 0 0 1 0"]);
});

siteTest("each seat's turns are told in words, and lead to their step", async (ann) => {
  const strips = (await reviewOfTwo(ann)).querySelectorAll(".turn-strip");
  const told = ({ attrs }) => `${attrs["aria-label"]} ${attrs.href.split("?")[1]}`;
  deepEqual(strips.map((strip) => strip.querySelectorAll("a").map(told)), [
    [
      "Turn 1: Miss move=2",
      "Turn 3: Lucky pair move=6",
      "Turn 4: Pair move=8",
      "Turn 5: Pair move=10",
    ],
    ["Turn 2: Slip move=4"],
  ]);
});

siteTest("the review marks a player who left, at any step of the replay", async (_, site) => {
  const [ann, ben] = await seated(site, { players: 3, pairs: 2 }, "Ben", "Cem");
  await ben.act("resignation");
  await ann.clear();
  const names = (await ann.page("/replay")).all(".seat-review h3");
  deepEqual(names.map(({ text }) => text.replace(/\s+/g, " ").trim()), [
    "Ann won",
    "Ben left",
    "Cem",
  ]);
});

siteTest("a game given up is not measured against par", async (ann) => {
  const game = await ann.deal();
  await game.miss();
  await game.act("resignation");
  const page = await game.page("/replay");
  equal(page.all(".turn-strip a").length, 1);
  equal(page.one(".bars"), null);
});
