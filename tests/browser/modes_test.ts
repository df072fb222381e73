import { deepEqual, equal, match } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";

const place = (card) => `${Math.floor(card / 4) + 1} ${card % 4 + 1}`;
const focused = (tab) => tab.page.evaluate(() => document.activeElement.id);

async function startByKeys(tab) {
  const pairs = await tab.deal({ mode: "memorama", pause: 0.2, preview: 1 });
  await tab.page.locator("#start:focus").press("Enter");
  await tab.page.locator("#at:focus").waitFor();
  return pairs;
}

async function typeTurn(tab, cards) {
  const turn = Number(await tab.board("turn"));
  await tab.page.keyboard.type(cards.map((card) => `${place(card)}\n`).join(""));
  await tab.page.locator(`#board[data-turn="${turn + 1}"], #board[data-phase=over]`).waitFor();
}

stillTest(
  "Memorama is won by typing alone, and a bad place is kept to be corrected",
  async (open) => {
    const tab = await open();
    const pairs = await startByKeys(tab);
    await tab.page.keyboard.type("9 9\n");
    await tab.sees("There is no card at 9 9");
    await tab.page.waitForFunction(() => document.querySelector("#at").value === "9 9");
    for (const pair of pairs) await typeTurn(tab, pair);
    deepEqual([await tab.board("outcome"), await tab.board("turn")], ["won", "8"]);
  },
);

stillTest("Memorama is lost by running out of turns", async (open) => {
  const tab = await open();
  const pairs = await startByKeys(tab);
  for (let turn = 0; turn < 9; turn++) await typeTurn(tab, [pairs[0][0], pairs[1][0]]);
  deepEqual([await tab.board("outcome"), await tab.count("up")], ["lost", 16]);
});

stillTest("Memory 3D is played to its end by two, across planes", async (open) => {
  const tab = await open();
  const pairs = await tab.deal({ mode: "3d", pairs: 9, planes: 3, pause: 0.2, names: "Ann, Ben" });
  await tab.turn([pairs[0][0], pairs[1][0]]);
  await tab.clear(pairs);
  match(await tab.line(), /Ben wins with 9 pairs/);
});

stillTest("a change of plane in the pause holds, and the address keeps it", async (open) => {
  const tab = await open();
  await tab.deal({ mode: "3d", pause: 1.5 });
  await tab.pick(0);
  await tab.pick(1);
  await tab.follow("Next plane");
  await tab.phase("first");
  equal(await tab.board("plane"), "2");
  await tab.page.locator(".menu > summary").click();
  await tab.page.getByRole("switch", { name: "Show each card’s place" }).click();
  await tab.sees("1/2/2");
});

stillTest("a manual pause gives Continue the focus, and then gives it back", async (open) => {
  const tab = await open();
  await tab.deal({ mode: "custom", pause: "manual" });
  await tab.pick(0);
  await tab.pick(5);
  await tab.page.locator("#continue:focus").press("Enter");
  await tab.phase("first");
  equal(await focused(tab), "c5");
});

stillTest("a computer's two picks show one after the other", async (open) => {
  const tab = await open();
  await tab.page.goto("/for/players");
  await tab.press("Easy");
  const pairs = await tab.pairs();
  await tab.turn([pairs[0][0], pairs[1][0]]);
  for (const phase of ["second", "pause"]) {
    await tab.page.locator(`#board[data-active="2"][data-phase=${phase}]`).waitFor();
  }
  equal(await tab.count("up"), 2);
});

stillTest(
  "a replay steps by buttons and arrow keys, each step with its address",
  async (open) => {
    const tab = await open();
    await tab.clear(await tab.deal({ mode: "custom", pairs: 2, pause: 0.2 }));
    await tab.follow("Review");
    await tab.follow("To the end");
    await tab.page.getByText("The end", { exact: true }).waitFor();
    await tab.follow("One pick back");
    await tab.sees("Pick 4 of 4");
    await tab.page.keyboard.press("ArrowLeft");
    await tab.page.waitForURL(/move=3$/);
    await tab.page.reload();
    deepEqual([await tab.count("matched"), await tab.count("up")], [2, 1]);
  },
);

stillTest("giving up asks first", async (open) => {
  const tab = await open();
  await tab.deal();
  await tab.page.locator(".menu > summary").click();
  await tab.page.getByText("Give up").click();
  equal(await tab.board("phase"), "first");
  await tab.press("Yes, really");
  await tab.phase("over");
});
