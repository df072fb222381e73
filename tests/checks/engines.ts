// Plays a Classic game in Firefox and in WebKit; screenshots go to the folder given, if any.
import { deepEqual, equal } from "node:assert/strict";
import { join } from "node:path";
import { type Browser, eventually, firefox, webkit } from "./browsers.ts";
import { type Board, boardIn, Recall } from "../support/recall.ts";
import { startServer } from "../support/server.ts";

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

async function play(browser: Browser, snap: (moment: string) => Promise<void>): Promise<Board> {
  const recall = new Recall();
  let board = await boardWhen(browser, ({ phase }) => phase === "first");
  await arrived(browser);
  await browser.evaluate(WATCH);
  while (board.phase !== "over") {
    const card = recall.choose(board);
    await browser.click(`[data-card="${card}"]`);
    const { phase, turn } = board;
    // On a busy machine a pause can pass unseen, and its card is then turned again later.
    recall.see(await boardWhen(browser, (next) => next.phase !== phase || next.turn !== turn));
    board = await boardWhen(browser, (next) => next.phase !== "pause");
    if (board.turn === 12 && board.phase === "second") await snap("playing");
  }
  await snap("over");
  return board;
}

await using server = await startServer(":memory:");
for (const [name, launch] of Object.entries({ firefox, webkit })) {
  await using browser = await launch();
  const snap = async (moment: string) => {
    if (!shots) return;
    await new Promise((resolve) => setTimeout(resolve, 1200));
    await Deno.writeFile(join(shots, `${name}-${moment}.png`), await browser.screenshot());
  };
  await browser.visit(server.origin);
  await snap("home");
  await arrived(browser);
  await browser.click(".tile .mode-classic");
  const { outcome, turn } = await play(browser, snap);
  equal(outcome, "won");
  deepEqual(await browser.evaluate("window.faults"), []);
  console.log(`${browser.version}: won Classic in ${turn} turns, with no page load and no error`);
}
deepEqual(await server.stop(), { code: 0, log: "" });
