import { deepEqual, equal, ok } from "node:assert/strict";
import { decoderFor } from "../../decks/list/decoders.ts";
import { readSource } from "../../decks/list/source.ts";
import { read } from "./list_support.ts";

// The platform only decodes, so the bytes of a character are found by trying them.
function encoded(text: string, label: string): Uint8Array {
  const decoder = decoderFor(label);
  const singles = Array.from({ length: 256 }, (_, byte) => [byte]);
  const wide = /^(euc|big5)/.test(label);
  const doubles = wide ? singles.slice(0xa1).flatMap(([a]) => singles.map(([b]) => [a, b])) : [];
  const codes = new Map(
    [...doubles, ...singles].map((code) => [decoder.decode(Uint8Array.from(code)), code]),
  );
  return Uint8Array.from([...text].flatMap((character) => codes.get(character)!));
}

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
    const { pairs, encoding } = read(encoded(text, label));
    deepEqual([pairs, encoding], [read(text).pairs, label]);
  });
}

Deno.test("the DOS code pages have their letters where Excel writes them", () => {
  equal(decoderFor("ibm850").decode(Uint8Array.of(0x42, 0x84, 0x72, 0xe1, 0xa4)), "Bärßñ");
  equal(decoderFor("ibm852").decode(Uint8Array.of(0x88, 0xe4, 0x9f, 0xfd)), "łńčř");
});

Deno.test("one letter that two code pages share is asked about, with the word that shows it", () => {
  const file = encoded("dog;pies\ncat;kot\ncheap;tańszy", "windows-1250");
  const { about, answers } = read(file).doubts[0];
  equal(about, "encoding");
  ok(answers.some(({ sample }) => sample[0][1] === "tańszy"));
});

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
