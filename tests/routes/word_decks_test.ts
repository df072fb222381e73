import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { MODES } from "@/game/options.ts";
import expected from "@/tests/fixtures/lists/expected.json" with { type: "json" };
import { dealFrom, parts, textsOf } from "@/tests/support/decks.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { upload } from "@/tests/support/pictures.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const ANIMALS = "dog,Hund\ncat,Katze\nbird,Vogel\nbear,Bär";
const file = (name, content) => upload([new File([content], name)], {}, "file");
const fixture = (name) =>
  file(name, Deno.readFileSync(new URL(`../fixtures/lists/${name}`, import.meta.url)));
const exported = async (visitor, deck) =>
  JSON.parse((await visitor.get(`${deck}/pairs.json`)).text);

siteTest("every sample file gives its pairs with no option set", async (ann) => {
  for (const [name, { pairs, refused }] of Object.entries(expected)) {
    if (refused) {
      match(
        (await ann.post("/decks", fixture(name))).alert,
        /one-pair.txt: A deck needs two pairs/,
      );
    } else {deepEqual(
        (await exported(ann, await ann.create("/decks", fixture(name)))).pairs,
        pairs,
        name,
      );}
  }
});

siteTest("the deck's page tells what was skipped or guessed, by line", async (ann) => {
  const notes = async (name) =>
    (await ann.get(await ann.create("/decks", fixture(name)))).says(".notes");
  match(await notes("repeats.csv"), /Line 4 repeats line 1.*Line 5 has one side/);
  match(await notes("one-column.txt"), /each word is paired with itself/);
});

siteTest(
  "markup in a list or a title stays text, in the page, the game and a header",
  async (ann) => {
    const title = 'Q"\r\n<i>山';
    const deck = await ann.create("/decks", { title, text: "<script>\tone\n<img src=x>\ttwo" });
    const preview = await (await dealFrom(ann, deck, { preview: 5 })).act("start");
    for (const page of [await ann.get(deck), await ann.get(`${deck}/print`), preview]) {
      ok(page.text.includes("&lt;script&gt;") && !/<script>|<img src=x|<i>山/.test(page.text));
    }
    const { headers } = await ann.get(`${deck}/pairs.csv`);
    equal(
      headers.get("content-disposition"),
      `attachment; filename="Q_ _i__.csv"; filename*=UTF-8''Q_%20_i_%E5%B1%B1.csv`,
    );
  },
);

siteTest("one press changes the columns, the header, the sides or the separator", async (ann) => {
  const deck = await ann.create("/decks", { text: "a x,b,c\nd y,e,f\ng z,h,i" });
  const after = async (
    fields,
  ) => (await ann.create(deck, fields), (await exported(ann, deck)).pairs[0]);
  deepEqual(await after({ front: 1, back: 3 }), ["a x", "c"]);
  deepEqual(await after({ header: "on" }), ["d y", "f"]);
  deepEqual(await after({ front: 3, back: 1 }), ["f", "d y"]);
  deepEqual(await after({ separator: "space" }), ["d", "y,e,f"]);
  match((await ann.post(deck, { back: 9 })).alert, /no column 9/);
});

storeTest(
  "the owner can edit, rename and delete a deck, and dealt games keep working",
  async (ann, site) => {
    const deck = await ann.create("/decks", { text: ANIMALS });
    const game = await dealFrom(ann, deck);
    for (const path of [deck, `${deck}/deletion`]) {
      equal(
        (await site.visitor().post(path, { title: "x" })).status,
        403,
      );
    }
    await ann.create(deck, { title: "Numbers", text: "one;eins\ntwo;zwei" });
    deepEqual(await exported(ann, deck), {
      title: "Numbers",
      pairs: [["one", "eins"], ["two", "zwei"]],
    });
    await ann.create(`${deck}/deletion`);
    deepEqual([(await ann.get(deck)).status, (await ann.get("/me")).one(".pairs")], [404, null]);
    match((await game.clear()).says(".pairs"), /dogHund/);
    equal((await ann.deal({}, `${game.path}/rematch`)).pairs.length, 4);
  },
);

siteTest("a refused form keeps what was typed, and names a file that is no list", async (ann) => {
  const refused = await ann.post("/decks", { title: "Mine", text: "dog,Hund" });
  deepEqual([refused.status, refused.one("[name=title]").attrs.value, refused.says("textarea")], [
    422,
    "Mine",
    "dog,Hund",
  ]);
  match(
    (await ann.post("/decks", file("week.pdf", "%PDF-1.7\n"))).alert,
    /week.pdf: This is a PDF. Copy/,
  );
  match((await ann.post("/decks", { text: "big,groß\nlarge,groß" })).alert, /share no text/);
  const deck = await ann.create("/decks", { text: ANIMALS });
  equal(
    (await ann.post(deck, { title: "", text: "only,one" })).says("details[open] textarea"),
    "only,one",
  );
});

siteTest("importing an export gives the same pairs, and a formula stays text", async (ann) => {
  const deck = await ann.create("/decks", { text: '=1+1\tsum\n"a, b"\t-x\nŁódź\t@home' });
  const csv = await (await ann.open(`${deck}/pairs.csv`)).bytes();
  ok(new TextDecoder().decode(csv).includes(`"'=1+1"`));
  for (const content of [csv, (await ann.get(`${deck}/pairs.json`)).text]) {
    const again = await ann.create("/decks", file("export", content));
    deepEqual((await exported(ann, again)).pairs, (await exported(ann, deck)).pairs);
  }
});

siteTest(
  "a word matches its translation, the sides look different, and taxi is an ordinary pair",
  async (ann) => {
    const game = await dealFrom(ann, await ann.create("/decks", { text: "dog,Hund\ntaxi,taxi" }));
    const end = await game.clear();
    equal(end.board("outcome"), "won");
    deepEqual(end.all("#board .back").map(({ text }) => text), ["Hund"]);
  },
);

siteTest("a small deck works in every mode, in a room and against the computer", async (ann) => {
  const deck = await ann.create("/decks", { text: ANIMALS });
  for (const mode of MODES) {
    equal((await dealFrom(ann, deck, { mode, online: "on", computers: 1 })).pairs.length, 4, mode);
  }
  match((await ann.post("/games", { deck: deck.split("/")[2], pairs: 9 })).alert, /needs 9.*has 4/);
});

storeTest("the longest list deals a random handful each game", async (ann, site) => {
  const text = Array.from({ length: 5000 }, (_, row) => `word ${row}\t${"é".repeat(150)} ${row}`)
    .join("\n");
  const deck = await ann.create("/decks", upload([], { text }));
  const hands = [await dealFrom(ann, deck), await dealFrom(ann, deck)];
  const dealt = await Promise.all(hands.map(({ id }) => site.stored(id)));
  equal(new Set(dealt.flatMap(({ pairs }) => pairs.map(([{ text }]) => text))).size, 16);
});

siteTest(
  "the end marks the pairs slipped on, and offers a game of just those",
  async (ann, site) => {
    const game = await dealFrom(ann, await ann.create("/decks", { text: ANIMALS }));
    const [a, b, c, d] = game.pairs;
    for (const turn of [[a[0], b[0]], [a[1], c[0]], [b[1], d[0]]]) await game.turn(...turn);
    const end = await game.clear();
    deepEqual([end.all(".pairs li").length, end.all(".pairs mark").length], [4, 2]);
    const practice = await site.stored((await ann.deal({}, `${game.path}/practice`)).id);
    const sorted = (pairs) => pairs.map(([{ text }]) => text).sort();
    deepEqual(sorted(practice.pairs), sorted((await site.stored(game.id)).pairs.slice(0, 2)));
  },
);

siteTest(
  "a deck is seen only through its link, which a game does not give away",
  async (ann, site) => {
    const deck = await ann.create("/decks", { text: ANIMALS });
    const game = await dealFrom(ann, deck);
    await game.clear();
    for (const path of ["/", "/new", "/me", "/decks", game.path, `${game.path}/replay`]) {
      ok(!(await site.visitor().get(path)).text.includes(deck.split("/")[2]), path);
    }
    const shared = await site.visitor().get((await ann.get(deck)).says("#copy-text"));
    equal(shared.one("[name=deck]").attrs.value, deck.split("/")[2]);
    equal((await site.visitor().get(`${deck}/print`)).all(".sheet li").length, 8);
  },
);

siteTest("a deck is kept for a year after its last use", async (ann, { clock }) => {
  const deck = await ann.create("/decks", { text: ANIMALS });
  clock.advance(360 * DAY);
  await dealFrom(ann, deck);
  clock.advance(360 * DAY);
  ok((await ann.get("/me")).one(`a[href="${deck}"]`));
  clock.advance(7 * DAY);
  equal((await ann.get(deck)).status, 404);
});

siteTest("a guest is told neither the deck's id nor another's slips", async (maker, site) => {
  const deck = (await maker.create("/decks", { text: ANIMALS })).split("/")[2];
  const [ann, ben] = await seated(site, { deck }, "Ben");
  const [[a1, a2], [b1], [c1]] = ann.pairs;
  await ann.turn(a1, b1);
  await ben.turn(a2, c1);
  await ann.clear();
  const marks = async (side) => (await side.page()).all(".pairs mark").length;
  deepEqual([await marks(ann), await marks(ben)], [0, 1]);
  for (const { visitor } of [ann, ben]) {
    const { text } = await visitor.get("/me/data.json");
    equal(JSON.parse(text).results.length, 1);
    ok(!text.includes(deck));
  }
});

siteTest("htmx is told of a refused list in a fragment", async (ann) => {
  const { status, text, alert } = await ann.swap("/decks", { text: "dog,Hund" });
  deepEqual([status, text.startsWith("<main")], [422, true]);
  match(alert, /two pairs/);
});

siteTest("where a file's encoding is guessed wrong, its owner chooses another", async (ann) => {
  const file = new File([Buffer.from("head;g\xb3owa\nflour;m\xb9ka", "latin1")], "words.csv");
  const deck = await ann.create("/decks", parts({ file }));
  ok((await ann.get(deck)).one('#reading [name=encoding] [value="windows-1250"]'));
  await ann.create(deck, { encoding: "windows-1250" });
  deepEqual(await textsOf(ann, deck), [["head", "głowa"], ["flour", "mąka"]]);
});
