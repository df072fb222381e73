import { deepEqual, equal } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { decodeList } from "./list_support.ts";

const bytes = (text: string) => Buffer.from(text, "latin1");

Deno.test("UTF-8 and UTF-16 are read with or without a mark, in any script", () => {
  for (const text of ["bear,Bär\ncat,Katze", "кот\tمَاء\nпёс\tשלום", "一\t上山\n二\t👩‍🚀"]) {
    equal(decodeList(Buffer.from(text)), text);
    // Without a mark, UTF-16 is known only by its zero bytes, of which Chinese has too few.
    for (const marked of text.startsWith("一") ? [`\ufeff${text}`] : [text, `\ufeff${text}`]) {
      equal(decodeList(Buffer.from(marked)), text);
      equal(decodeList(Buffer.from(marked, "utf16le")), text);
      equal(decodeList(Buffer.from(marked, "utf16le").swap16()), text);
    }
  }
});

Deno.test("an accent is read right after any length of plain ASCII", () => {
  const text = `${"dog,Hund\n".repeat(50_000)}bear,Bär`;
  equal(decodeList(Buffer.from(text)), text);
});

Deno.test("one damaged byte leaves the other accents of UTF-8 alone", () => {
  equal(decodeList(bytes("B\xc3\xa4r,\xc3\xa9t\xc3")), "Bär,ét\ufffd");
});

Deno.test("a stray zero byte does not make a file UTF-16", () => {
  equal(decodeList(bytes("dog,Hund\0\ncat,Katze")), "dog,Hund\0\ncat,Katze");
});

Deno.test("a file that is no list is refused by its kind", () => {
  for (
    const [kind, start] of [
      ["pdf", "%PDF-1.7\n"],
      ["spreadsheet", "PK\x03\x04..xl/workbook.xml"],
      ["spreadsheet", "PK\x03\x04..application/vnd.oasis.opendocument.spreadsheet"],
      ["spreadsheet", "\xd0\xcf\x11\xe0W\0o\0r\0k\0b\0o\0o\0k\0"],
      ["document", "PK\x03\x04..word/document.xml"],
      ["document", "{\\rtf1\\ansi"],
      ["picture", "\x89PNG\r\n"],
      ["picture", "\xff\xd8\xff\xe0"],
      ["picture", "\0\0\0\x18ftypheic"],
      ["binary", "PK\x03\x04..collection.anki2"],
      ["binary", "\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"],
    ]
  ) deepEqual(decodeList(bytes(start)), { refused: "not-a-list", kind });
});
