import iconv from "iconv-lite";
import { deepEqual } from "node:assert/strict";
import { readSource } from "@/decks/list/source.ts";
import { read } from "./list_support.ts";

const encoded = (text, label) => iconv.encode(text, label);

const LISTS = [
  ["windows-1250", "horse;koń\nelephant;słoń\nsnake;wąż\nturtle;żółw\nbear;niedźwiedź"],
  ["windows-1250", "horse;kůň\nbear;medvěd\nriver;řeka\ncat;kočka\nfrog;žába"],
  ["windows-1252", "bear;Bär\ndoor;Tür\nfoot;Fuß\nlion;Löwe"],
  ["macintosh", "summer;été\nboy;garçon\nmother;mère\nhead;tête\nschool;école"],
  ["ibm850", "bear;Bär\ndoor;Tür\nfoot;Fuß\nlion;Löwe\ngirl;Mädchen\ngreen;grün"],
  ["windows-1257", "fish;žuvis\ncat;katė\noak;ąžuolas\nriver;upė\ncheese;sūris\ngirls;mergaičių"],
  ["koi8-u", "dog;собака\ncat;кошка\nwater;вода\nhouse;дом"],
  ["windows-1255", "dog;כלב\ncat;חתול\nwater;מים\nhouse;בית\npeace;שלום"],
  ["windows-1256", "dog;كلب\ncat;قطة\nwater;ماء\nschool;مدرسة"],
  ["windows-874", "dog;หมา\ncat;แมว\nwater;น้ำ\nhouse;บ้าน"],
  ["euc-jp", "dog;いぬ\ncat;ねこ\nschool;学校\nbread;パン"],
  ["big5", "teacher;老師\nschool;學校\nfriend;朋友\ntrain;火車"],
  ["euc-kr", "teacher;선생님\nschool;학교\nfriend;친구\ncat;고양이"],
];

for (const [label, text] of LISTS) {
  Deno.test(`a short list in ${label} that starts ${text.split("\n")[0]} is read right`, () => {
    deepEqual(read(encoded(text, label)).pairs, read(text).pairs);
  });
}

Deno.test("a chosen encoding is obeyed, and an unknown one refused", () => {
  const file = encoded("horse;koń\ncat;kot", "windows-1250");
  const { pairs, doubts } = read(file, { encoding: "latin1" });
  deepEqual([pairs[0][1], doubts], ["koñ", []]);
  deepEqual(readSource({ base64: "" }, { encoding: "klingon" }), { refused: "no-encoding" });
});

Deno.test("a damaged letter in UTF-8 is noted by line", () => {
  const file = new TextEncoder().encode("bear;Bär\ndoor;Tür\nfoot;Fuß\nlion;Löwe\nsummer;été");
  deepEqual(read(file.subarray(0, -1)).notes, [{ line: 5, code: "damaged" }]);
});
