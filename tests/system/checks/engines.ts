// Plays the three games by hand in Firefox and in WebKit; screenshots go to the folder given, if any.
import { deepEqual, notEqual } from "node:assert/strict";
import { join } from "node:path";
import { spotsIn, watchFrames } from "@/tests/support/hand.ts";
import { type Board, boardIn, type Card, Recall } from "@/tests/support/recall.ts";
import { startServer } from "@/tests/support/server.ts";
import { type Browser, eventually, firefox, webkit } from "./browsers.ts";

type Snap = (moment: string) => Promise<void>;

const [shots] = Deno.args;

// Gone after any page load, so it also proves that the script made every move.
const WATCH = `(window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"]
  .forEach((type) => addEventListener(type, (event) => faults.push(event.message ?? type))))`;

// A page takes no press in its first moments.
function arrived(browser: Browser): Promise<unknown> {
  const ready = `!!document.querySelector(".scripted") &&
    getComputedStyle(document.body).pointerEvents !== "none"`;
  return eventually("the page", () => browser.evaluate(ready));
}

function boardWhen(browser: Browser, ready: (board: Board) => boolean): Promise<Board> {
  return eventually("the board", async () => {
    const html = await browser.evaluate(`document.querySelector("#board").outerHTML`);
    const board = boardIn(html as string);
    return ready(board) && board;
  });
}

let presses = 0;

/** Presses a control once it is at rest: a card at the next of its spots, and anything else centrally. */
async function press(browser: Browser, selector: string): Promise<void> {
  const box = await eventually(
    selector,
    () =>
      browser.evaluate(`[...document.querySelectorAll(".tray")].every((tray) =>
      tray.getAnimations().length === 0) &&
      document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`),
  );
  const spots = spotsIn(box);
  await browser.press(spots[selector.includes("data-card") ? presses++ % spots.length : 0]);
}

/** Shows the plane that a card lies on, by a press on the other tray, and presses the card. */
async function pick(browser: Browser, card: number): Promise<void> {
  const selector = `[data-card="${card}"]`;
  if (!await browser.evaluate(`!!document.querySelector('${selector}')`)) {
    await press(browser, ".tray.near > a");
  }
  await press(browser, selector);
}

async function preview(browser: Browser, recall: Recall, snap: Snap): Promise<void> {
  await press(browser, "#start");
  recall.see(await boardWhen(browser, ({ phase }) => phase === "preview"));
  await snap("preview");
  await press(browser, "#continue");
  await boardWhen(browser, ({ phase }) => phase === "first");
}

// The cards of every plane, as the trays show them.
async function wholeTable(browser: Browser, board: Board): Promise<Board> {
  const cards = await browser.evaluate(`[...document.querySelectorAll(".card")].map((card) =>
    ({ card: Number(card.id.slice(5)), state: card.className.match(/is-(\\w+)/)[1] }))`);
  return { ...board, cards: cards as Card[] };
}

// A press that is lost fails the wait for the board to change.
async function play(browser: Browser, snap: Snap): Promise<Board> {
  const recall = new Recall();
  let board = await boardWhen(browser, () => true);
  await arrived(browser);
  await browser.evaluate(WATCH);
  await browser.evaluate(`(${watchFrames})()`);
  if (board.phase === "ready") await preview(browser, recall, snap);
  while ((board = await boardWhen(browser, ({ phase }) => phase !== "pause")).phase !== "over") {
    if (board.turn === 6 && board.phase === "second") await snap("playing");
    await pick(browser, recall.choose(await wholeTable(browser, board)));
    const { phase, turn } = board;
    // On a busy machine a pause can pass unseen, and its card is then turned again later.
    recall.see(await boardWhen(browser, (next) => next.phase !== phase || next.turn !== turn));
  }
  await snap("over");
  return board;
}

await using server = await startServer(":memory:");
for (const [name, launch] of Object.entries({ firefox, webkit })) {
  await using browser = await launch();
  for (const mode of ["classic", "memorama", "3d"]) {
    const snap: Snap = async (moment) => {
      if (!shots) return;
      await new Promise((resolve) => setTimeout(resolve, moment === "over" ? 2500 : 900));
      await Deno.writeFile(
        join(shots, `${name}-${mode}-${moment}.png`),
        await browser.screenshot(),
      );
    };
    await browser.visit(server.origin);
    await arrived(browser);
    await press(browser, `.tile .mode-${mode}`);
    const { outcome, turn } = await play(browser, snap);
    notEqual(outcome, "lost");
    deepEqual(await browser.evaluate("[...faults, ...strays]"), []);
    console.log(
      `${browser.version}: finished ${mode} in ${turn} turns, with no press lost and no error`,
    );
  }
}
deepEqual(await server.stop(), { code: 0, log: "" });
