import { deepEqual, ok } from "node:assert/strict";
import sharp from "sharp";
import type { Package } from "@/decks/import/imported.ts";
import { cardPicture } from "@/decks/picture.ts";
import { cardSound } from "@/decks/sound.ts";
import { compressed, newAnkiParts, oldAnkiParts, plainAnkiParts } from "@/tests/support/anki.ts";
import { damaged, withDamagedPart } from "@/tests/support/damage.ts";
import { medium, wav, xlsx } from "@/tests/support/files.ts";
import * as office from "@/tests/support/office.ts";
import { type Openable, opened, rowsIn } from "@/tests/support/opened.ts";
import { seeded } from "@/tests/support/seeded.ts";
import { joined, zipped } from "@/tests/support/zipped.ts";

const ROUNDS = Number(Deno.env.get("FUZZ_ROUNDS") ?? 40);
const LETTERS = [..."aZ9éß猫😀ש&<>\"'#;"];
const ROWS = [["spoon", "der Löffel"], ["fork", "die Gabel"], ["cup", "die Tasse"]];
const ANKI = {
  notes: [...ROWS, ["{{c1::a}} b", ""], ['<img src="a.png">', "[sound:a.mp3]"]],
  media: { "a.png": joined(["fur"]), "a.mp3": joined(["miaow"]) },
};
const FILE = { path: "a.png", name: "cat.png" };

const PARTS: Record<string, () => Record<string, string | Uint8Array>> = {
  XLSX: () =>
    office.xlsxParts({
      Words: `<col min="3" max="4" hidden="1"/>${office.xlsxRows(ROWS)}<row r="5">
        <c r="A5" t="s"><v>0</v></c><c s="0"><v>45000</v></c></row><mergeCell ref="A1:A2"/>`,
    }, {
      strings: "<si><r><t>day</t></r></si>",
      styles: `<numFmts><numFmt numFmtId="170" formatCode="[$-407]d/ mmm;# ?/?"/></numFmts>
        <cellXfs><xf numFmtId="170"/></cellXfs>`,
    }),
  ODS: () =>
    office.odsParts(`${office.odsTable("Words", ROWS)}<table:table>
      <table:table-column table:number-columns-repeated="2" table:visibility="collapse"/>
      <table:table-row table:number-rows-repeated="2">
      ${office.odsCell("a", 'table:number-columns-repeated="2" table:number-rows-spanned="2"')}
      </table:table-row></table:table>`),
  DOCX: () =>
    office.docxParts(`${office.docxTable(ROWS)}<w:tbl><w:tr><w:trPr><w:gridBefore w:val="1"/>
      </w:trPr><w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge/></w:tcPr></w:tc></w:tr></w:tbl>`),
  "older Anki package": () => oldAnkiParts(ANKI),
  "newer Anki package": () => newAnkiParts(ANKI),
  H5P: () => ({
    "h5p.json": JSON.stringify({ title: "Pets", mainLibrary: "H5P.MemoryGame" }),
    "content/content.json": JSON.stringify({
      cards: [{ image: FILE, imageAlt: 1, audio: [FILE] }],
    }),
    "content/a.png": "fur",
  }),
  "deck archive": () => ({
    "deck.json": JSON.stringify({
      format: "flipside-deck",
      version: 1,
      languages: { front: 1 },
      pairs: [{ front: { text: "a", name: 1, picture: FILE }, back: { sound: FILE } }, 1],
    }),
    "a.png": "fur",
  }),
};

/** Opens a file and checks that whatever comes of it has the promised shape. */
async function check(file: Openable): Promise<void> {
  const result = await opened(file);
  if (!result) return ok(file instanceof Uint8Array, "an archive was taken for text");
  if ("refused" in result) return ok(result.refused);
  if ("package" in result) return await checkPackage(result.package);
  if (!("sheets" in result.source)) return ok("text" in result.source);
  for (const { rows } of result.source.sheets) {
    ok(rows.every((row) => row.length === rows[0].length));
    ok(rows.flat().every((cell) => typeof cell === "string"));
  }
}

async function checkPackage({ pairs, unusable }: Package): Promise<void> {
  ok(Number.isInteger(unusable) && unusable >= 0);
  for (
    const { text, picture, sound } of pairs.flatMap(({ front, back }) => [front, back ?? front])
  ) {
    ok((typeof text === "string" && text) || picture || sound);
    for (const file of [picture, sound]) ok(!file || await file.bytes() instanceof Uint8Array);
  }
}

for (const [kind, partsOf] of Object.entries(PARTS)) {
  Deno.test(`a damaged ${kind} is read or refused`, async () => {
    const [parts, random] = [partsOf(), seeded()];
    for (let round = 0; round < ROUNDS; round++) {
      await check(round % 4 ? withDamagedPart(parts, random) : damaged(zipped(parts), random));
    }
  });
}

Deno.test("a newer Anki package damaged before it was compressed is read or refused", async () => {
  const [parts, random] = [plainAnkiParts(ANKI), seeded()];
  for (let round = 0; round < ROUNDS; round++) {
    await check(compressed(withDamagedPart(parts, random)));
  }
});

Deno.test("any table reads the same from XLSX, ODS and DOCX", async () => {
  const random = seeded();
  const some = <T>(least: number, make: () => T) => Array.from({ length: least + random(5) }, make);
  const word = () => some(1, () => LETTERS[random(LETTERS.length)]).join("");
  for (let round = 0; round < ROUNDS / 4; round++) {
    const rows = some(3, () => [word(), word()]);
    deepEqual(await rowsIn(xlsx({ Words: rows })), rows);
    deepEqual(await rowsIn(office.odsParts(office.odsTable("Words", rows))), rows);
    deepEqual(await rowsIn(office.docxParts(office.docxTable(rows))), rows);
  }
});

Deno.test("a damaged sound is refused, or kept as a sound", async () => {
  const random = seeded();
  const sounds = ["tone.mp3", "tone.m4a", "recorded.mp4", "tone.ogg", "tone.opus"].map(medium);
  for (const file of [wav(0.01), ...sounds]) {
    for (let round = 0; round < ROUNDS; round++) {
      const sound = await cardSound(damaged(file, random));
      ok("refused" in sound || sound.type.startsWith("audio/"));
    }
  }
});

Deno.test("a damaged photo is refused, or made a WebP", async () => {
  const random = seeded();
  const plain = sharp({ create: { width: 16, height: 16, channels: 3, background: "red" } });
  const [avif, webp] = [await plain.avif().toBuffer(), await plain.webp().toBuffer()];
  for (let round = 0; round < ROUNDS; round++) {
    // Each HEIC starts a worker, so there are fewer of them.
    const file = round % 14 === 0 ? medium("halves.heic") : [avif, webp][round % 2];
    const card = await cardPicture(damaged(file, random));
    ok("refused" in card || (await sharp(card).metadata()).format === "webp");
  }
});
