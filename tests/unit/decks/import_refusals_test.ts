import { deepEqual, equal, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";
import { ARCHIVE_LIMITS, CONTENT_LIMITS } from "@/decks/import/limits.ts";
import { xlsx } from "@/tests/support/files.ts";
import { docxLine, docxParts, odsCell, odsParts } from "@/tests/support/office.ts";
import { causeOf, type Openable, packageIn, sourceIn, textIn } from "@/tests/support/opened.ts";
import { run } from "@/tests/support/run.ts";
import { joined, zipped } from "@/tests/support/zipped.ts";

const MIB = 2 ** 20;
const WORDS = docxParts(docxLine("cat - Katze"));
const OLD_OFFICE = Uint8Array.fromHex("d0cf11e0a1b11ae1");

Deno.test("an archive past its packed limit is refused", async () => {
  const file = new Uint8Array(ARCHIVE_LIMITS.bytes + 1);
  file.set(zipped(WORDS));
  equal(await causeOf(file), "archive-too-large");
});

Deno.test("an archive whose sizes add up past the limit is refused by its directory", async () => {
  const half = { data: joined(["a"]), size: ARCHIVE_LIMITS.unpacked / 2 };
  equal(await causeOf({ ...WORDS, a: half, b: half }), "archive-too-large");
});

Deno.test("an entry that unpacks past its stated size is refused, needed or not", async () => {
  const needed = { data: joined([WORDS["word/document.xml"], " ".repeat(MIB)]), size: 100 };
  equal(await causeOf({ ...WORDS, "word/document.xml": needed }), "archive-too-large");
  const extra = { data: new Uint8Array(20 * MIB), size: 100 };
  equal(await causeOf({ ...WORDS, extra }), "archive-too-large");
});

Deno.test("an Anki collection that unpacks twice over, past the limit, is refused", async () => {
  const frame = zlib.zstdCompressSync(new Uint8Array(MIB));
  const frames = joined(Array(ARCHIVE_LIMITS.unpacked / MIB + 1).fill(frame));
  equal(await causeOf({ "collection.anki21b": frames }), "archive-too-large");
});

Deno.test("an archive with too many entries is refused", async () => {
  const entries = Array.from({ length: ARCHIVE_LIMITS.entries }, (_, at) => [at, ""]);
  equal(await causeOf({ ...WORDS, ...Object.fromEntries(entries) }), "too-many-entries");
});

Deno.test("too much markup, JSON, cells or text is refused", async () => {
  const stated = (size: number) => ({ data: joined(["a"]), size: size + 1 });
  const repeated = (text: string, rows: number) =>
    odsParts(`<table:table><table:table-row table:number-rows-repeated="${rows}">
      ${odsCell(text, 'table:number-columns-repeated="100"')}</table:table-row></table:table>`);
  const files: Openable[] = [
    { ...WORDS, "word/document.xml": stated(CONTENT_LIMITS.markup) },
    { "deck.json": stated(CONTENT_LIMITS.json) },
    docxParts(`<w:p a="${"a".repeat(5 * MIB)}"/>`),
    repeated("a", CONTENT_LIMITS.cells / 100 + 1),
    repeated("a".repeat(1000), CONTENT_LIMITS.characters / 50_000),
  ];
  for (const file of files) equal(await causeOf(file), "too-much-text");
  equal(await causeOf(repeated("a", CONTENT_LIMITS.cells / 100)), undefined);
});

Deno.test("a file with a password is refused as locked", async () => {
  const manifest = "<manifest:manifest><manifest:encryption-data/></manifest:manifest>";
  const files: Openable[] = [
    { "deck.json": { data: joined(["{}"]), locked: true } },
    { ...odsParts(""), "META-INF/manifest.xml": manifest },
    { "encrypted-package": "a" },
    joined([OLD_OFFICE, Buffer.from("EncryptedPackage", "utf16le")]),
  ];
  for (const file of files) equal(await causeOf(file), "locked-file");
});

Deno.test("old Office files and other archives are each refused as such", async () => {
  equal(await causeOf(joined([OLD_OFFICE, "Workbook"])), "old-office");
  for (const file of [zipped({ "a.txt": "a" }), zipped({}), zlib.gzipSync("a")]) {
    equal(await causeOf(file), "unknown-archive");
  }
});

Deno.test("a file that is cut short, or whose markup has no bounds, is damaged", async () => {
  const attributes = Array.from({ length: 2000 }, (_, at) => `a${at}=""`).join(" ");
  const files = [
    xlsx({ Words: [["a", "b"]] }).slice(0, 600),
    docxParts("<w:p>".repeat(1000)),
    docxParts(`<w:p ${attributes}/>`),
  ];
  for (const file of files) equal(await causeOf(file), "damaged-file");
});

Deno.test("an entity that a document declares is never expanded", async () => {
  const xml = '<!DOCTYPE d [<!ENTITY a "words">]><w:p><w:r><w:t>&a;</w:t></w:r></w:p>';
  deepEqual(await sourceIn({ ...WORDS, "word/document.xml": xml }), { text: "&a;" });
});

Deno.test("one damaged picture unpacks as empty, and the others are whole", async () => {
  const noise = createHash("shake128", { outputLength: 2000 }).update("noise").digest();
  const cards = ["a.png", "b.png"].map((path) => ({ image: { path } }));
  const file = zipped({
    "content/a.png": noise,
    "content/b.png": "whole",
    "content/content.json": JSON.stringify({ cards }),
  });
  file[1000] ^= 1;
  const { pairs } = await packageIn(file);
  deepEqual(await Promise.all(pairs.map(({ front }) => textIn(front.picture))), ["", "whole"]);
});

Deno.test("an archive with a path that leads out of it is refused", async () => {
  equal(await causeOf({ ...WORDS, "../../outside.txt": "a" }), "damaged-file");
});

Deno.test("paths may have Windows' backslashes and any case", async () => {
  const file = { "Word\\Document.xml": WORDS["word/document.xml"] };
  deepEqual(await sourceIn(file), { text: "cat - Katze" });
});

Deno.test("no library is loaded until a file needs it", async () => {
  for (const entry of ["import/open.ts", "import/archive.ts", "picture.ts", "sound.ts"]) {
    const path = fileURLToPath(new URL(`../../../decks/${entry}`, import.meta.url));
    const { roots, modules } = JSON.parse(await run([Deno.execPath(), "info", "--json", path]));
    const loaded = new Set<string>(roots);
    for (const specifier of loaded) {
      ok(!specifier.startsWith("npm:"), `${entry} loads ${specifier}`);
      const module = modules.find((module: { specifier: string }) =>
        module.specifier === specifier
      );
      for (const { code, isDynamic } of module?.dependencies ?? []) {
        if (code && !isDynamic) loaded.add(code.specifier);
      }
    }
  }
});
