import { deepEqual, equal, match } from "node:assert/strict";
import sharp from "sharp";
import { dealFrom } from "@/tests/support/decks.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const faces = (board) => board.all("[data-face]").map(({ attrs }) => attrs["data-face"]).sort();
const family =
  async () => [await picture(1, "Grandma_Rosa.jpg"), await picture(2), await picture(3)];

storeTest("pictures are scaled down, lose their metadata, and become a game", async (ann) => {
  const deck = await ann.create(
    "/decks",
    upload([await picture(1, "Rex.jpg", 1600), await picture(2)]),
  );
  const served = await ann.open((await ann.get(deck)).one(".photos img").attrs.src);
  const { width, exif } = await sharp(await served.bytes()).metadata();
  deepEqual([width, exif], [400, undefined]);
  const game = await dealFrom(ann, deck);
  deepEqual(faces(await game.clear()), ["Picture 2", "Picture 2", "Rex", "Rex"]);
});

siteTest("the usable pictures of an upload are kept, and each other file is named", async (ann) => {
  const others = [new File(["%PDF-1.4"], "menu.pdf"), await picture(2, "again.jpg")];
  const page = await ann.get(await ann.create("/decks", upload([...await family(), ...others])));
  equal(page.all(".photos img").length, 3);
  match(page.says(".notes"), /menu.pdf: This is no JPEG.*again.jpg: The deck already has/);
});

siteTest("an upload without two usable pictures is refused, and keeps its title", async (ann) => {
  const answer = await ann.post(
    "/decks",
    upload([await picture(1), new File(["x"], "a.txt")], { title: "Us" }),
  );
  deepEqual([answer.status, answer.one("#upload [name=title]").attrs.value], [422, "Us"]);
  match(answer.alert, /at least 2 usable pictures. a.txt: This is no JPEG/);
});

siteTest(
  "a caption is the spoken name, and a deck can match each picture with its caption",
  async (ann) => {
    const deck = await ann.create("/decks", upload(await family()));
    await ann.create(deck, { "caption-2": " Uncle  Tom ", "remove-3": "on", captions: "on" });
    const end = await (await dealFrom(ann, deck)).clear();
    deepEqual(faces(end), ["Grandma Rosa", "Grandma Rosa", "Uncle Tom", "Uncle Tom"]);
    deepEqual([end.all("#board [data-picture]").length, end.all("#board .text").length], [2, 2]);
    equal((await ann.get(`${deck}/pictures/3`)).status, 404);
  },
);

storeTest(
  "a game's pictures come ahead in one sorted sheet, also after the deck is deleted",
  async (ann) => {
    const deck = await ann.create("/decks", upload(await family()));
    const game = await dealFrom(ann, deck);
    await ann.create(`${deck}/deletion`);
    const { text } = await game.page("/faces.css");
    deepEqual(
      [...text.matchAll(/picture="(\d)"\]\{background-image:url\("data:image\/webp/g)].map((m) =>
        m[1]
      ),
      ["1", "2", "3"],
    );
    equal((await ann.get(`${deck}/pictures/1`)).status, 404);
  },
);

const fieldsIn = (page, form) =>
  Object.fromEntries(
    page.all(`${form} [type=hidden]`).map(({ attrs }) => [attrs.name, attrs.value]),
  );

siteTest(
  "a deck made from Gentle's set-up is played as Gentle, also after an edit",
  async (ann) => {
    const way = (await ann.get("/new?mode=gentle")).one("a.thumb").attrs.href;
    const deck = await ann.create(
      "/decks",
      upload(await family(), fieldsIn(await ann.get(way), "#upload")),
    );
    await ann.create(deck, { "caption-2": "Uncle Tom" });
    const page = await ann.get(deck);
    equal(page.says(".deck-head .primary"), "Play Gentle");
    const game = await ann.deal(fieldsIn(page, ".deck-head"));
    const { mode, scoring, deck: dealt } = (await ann.site.stored(game.id)).options;
    deepEqual([mode, scoring, `/decks/${dealt}`], ["gentle", false, deck]);
    equal((await ann.site.visitor().get(deck)).says(".deck-head .primary"), "Play");
  },
);

siteTest("a refused deck for Gentle is still for Gentle, and no other deck is", async (ann) => {
  const refused = await ann.post("/decks", upload([await picture(1)], { mode: "gentle" }));
  equal(fieldsIn(refused, "#upload").mode, "gentle");
  const page = await ann.get(await ann.create("/decks", upload(await family())));
  equal(page.says(".deck-head .primary"), "Play");
});
