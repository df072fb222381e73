import { boardIn, Recall } from "./recall.ts";

/** Plays a game for one to its end with a perfect memory of its pages alone, and returns the last. */
export async function playByHeart(game) {
  const recall = new Recall();
  let page = await game.page();
  if (page.phase === "ready") page = await game.act("start");
  const cards = await everyPlane(game, Number(page.board("planes")));
  recall.see({ cards });
  if (page.phase === "preview") page = await game.act("ticks", { now: "on" });
  let table = cards.map(({ card }) => ({ card, state: "hidden" }));
  for (let phase = "first", open = []; phase !== "over";) {
    const card = recall.choose({ phase, cards: table });
    const board = boardIn((page = await game.pick(card)).text);
    recall.see(board);
    open = [...open, board.cards.find((shown) => shown.card === card)];
    table = table.with(card, { card, state: "up" });
    phase = board.phase;
    if (phase !== "pause") continue;
    const state = open[0].face === open[1].face ? "matched" : "hidden";
    for (const { card } of open.splice(0)) table = table.with(card, { card, state });
    phase = boardIn((page = await game.tick()).text).phase;
  }
  return page;
}

async function everyPlane(game, planes) {
  const pages = Array.from({ length: planes }, (_, plane) => game.page(`?plane=${plane + 1}`));
  return (await Promise.all(pages)).flatMap(({ text }) => boardIn(text).cards);
}
