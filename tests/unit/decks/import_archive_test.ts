import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { deckZip } from "@/decks/import/archive.ts";
import type { Package, PackedFile } from "@/decks/import/imported.ts";
import { Zip } from "@/decks/import/zip.ts";
import { causeOf, packageIn, textIn, written } from "@/tests/support/opened.ts";
import { joined } from "@/tests/support/zipped.ts";

const file = (name: string, content: string): PackedFile => ({
  name,
  bytes: () => joined([content]),
});
const bytesOf = (deck: Package) => new Response(deckZip(deck)).bytes();
const described = (fields: object) =>
  JSON.stringify({ format: "flipside-deck", version: 1, ...fields });

const CAT = file("../chat é.webp", "fur");
const DECK: Package = {
  title: "Les bêtes",
  languages: { front: "fr", back: "en-GB" },
  listening: "back",
  pairs: [
    { front: { picture: CAT, name: "chat" }, back: { text: "cat", sound: file("a.mp3", "miaow") } },
    { front: { text: "minou", picture: CAT } },
  ],
  unusable: 0,
};

Deno.test("a deck comes back from its archive with all that it had", async () => {
  const deck = await packageIn(await bytesOf(DECK));
  deepEqual({ ...deck, pairs: written(deck) }, { ...DECK, pairs: written(DECK) });
  const [{ front, back }] = deck.pairs;
  deepEqual([await textIn(front.picture), await textIn(back?.sound)], ["fur", "miaow"]);
});

Deno.test("an archive holds each file once, under a path of its own making", async () => {
  deepEqual((await Zip.open(await bytesOf(DECK))).paths, [
    "deck.json",
    "media/1.webp",
    "media/2.mp3",
  ]);
});

Deno.test("a deck exported again gives the same bytes", async () => {
  const first = await bytesOf(DECK);
  deepEqual(await bytesOf(await packageIn(first)), first);
});

Deno.test("a deck that was unpacked and packed again in a folder is read", async () => {
  const pairs = [{ front: { picture: { path: "media/1.png" } } }, { front: {} }];
  const deck = await packageIn({ "Pets/deck.json": described({ pairs }), "Pets/media/1.png": "a" });
  deepEqual([written(deck), deck.unusable], [["<1.png>"], 1]);
});

Deno.test("an archive from a later version, or with no pairs listed, is refused", async () => {
  equal(await causeOf({ "deck.json": described({ version: 2, pairs: [] }) }), "newer-archive");
  equal(await causeOf({ "deck.json": described({}) }), "damaged-file");
  equal(await causeOf({ "deck.json": "{}" }), "unknown-archive");
});

Deno.test("a download fails if one of its files cannot be had", async () => {
  const picture = { name: "a.webp", bytes: () => Promise.reject(new Error("gone")) };
  await rejects(bytesOf({ pairs: [{ front: { picture } }], unusable: 0 }));
});

Deno.test("a download that is given up fetches no more files", async () => {
  let fetched = 0;
  const bytes = () => new Uint8Array(++fetched * 100_000);
  const pairs = Array.from({ length: 20 }, () => ({ front: { picture: { name: "a", bytes } } }));
  const reader = deckZip({ pairs, unusable: 0 }).getReader();
  while (!fetched) await reader.read();
  await reader.cancel();
  await new Promise((resolve) => setTimeout(resolve, 50));
  ok(fetched <= 2, `${fetched} were fetched`);
});
