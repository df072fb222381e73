import { deepEqual, equal, ok } from "node:assert/strict";
import { follow, seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

// Unescaped, it ends an attribute, opens an element, and loses its entity.
const MARKUP = `'" data-x="1"><x-y>&amp;`;

const attribute = (element, name) => element.getAttribute(name);

function staysText(answer) {
  deepEqual(answer.all("x-y, [data-x]").map(String), []);
  ok(!answer.text.includes("<x-y") && !answer.text.includes(`data-x="1"`));
}

async function deckOfMarkup(visitor) {
  const text = JSON.stringify([1, 2].map((pair) => [`${MARKUP}a${pair}`, `${MARKUP}b${pair}`]));
  return (await visitor.create("/decks", { title: MARKUP, text })).split("/")[2];
}

function cardStaysText(board, card) {
  const face = board.card(card).querySelector(".face").text;
  ok(face.startsWith(MARKUP), face);
  equal(attribute(board.card(card), "data-face"), face);
  ok(attribute(board.card(card), "aria-label").includes(`: ${face}, `));
  staysText(board);
}

siteTest("a name stays text between tags", async (ann) => {
  const name = MARKUP.replace(";", "");
  const page = await (await ann.deal({ players: 2, names: name })).page();
  equal(page.says("[data-seat='1'] span"), name);
  staysText(page);
});

siteTest("what was typed stays text in a field, a choice and the refusal", async (ann) => {
  const page = await ann.post("/games", { pairs: MARKUP, level: MARKUP, names: MARKUP });
  equal(attribute(page.one("[name=pairs]"), "value"), MARKUP);
  equal(attribute(page.one("[name=level]"), "value"), MARKUP);
  equal(attribute(page.one("[name=names]"), "value"), MARKUP);
  ok(page.alert.includes(MARKUP), page.alert);
  staysText(page);
});

siteTest("a deck's title and pairs stay text on every page that shows them", async (ann) => {
  const deck = `/decks/${await deckOfMarkup(ann)}`;
  for (const path of [deck, `${deck}/play`, `${deck}/print`]) {
    const page = await ann.get(path);
    deepEqual([page.says("h1"), page.says("title")], [MARKUP, `${MARKUP} · Flipside`]);
    staysText(page);
  }
  for (const path of ["/me", "/new"]) staysText(await ann.get(path));
});

siteTest("a card's face stays text, in the card and in its attributes", async (ann) => {
  const game = await ann.deal({ mode: "custom", deck: await deckOfMarkup(ann) });
  const [card] = game.pairs[0];
  cardStaysText(await game.pick(card), card);
  cardStaysText(await game.page(), card);
});

siteTest("a face and its finder's name stay text in the event stream", async (ann, site) => {
  const [host, guest] = await seated(site, { deck: await deckOfMarkup(ann) }, MARKUP);
  await host.miss();
  await guest.match(0);
  await using events = await follow(host);
  const event = await events.next();
  const [card] = host.pairs[0];
  cardStaysText(event, card);
  ok(attribute(event.card(card), "aria-label").endsWith(`matched by ${MARKUP}`));
  equal(event.says("[data-seat='2'] span"), MARKUP);
});
