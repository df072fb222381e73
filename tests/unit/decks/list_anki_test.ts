import { equal } from "node:assert/strict";
import { drawn, read } from "./list_support.ts";

const exported = (...notes: string[]) => drawn(read(`#html:true\n${notes.join("\n")}`).pairs);

Deno.test("raised and lowered digits in Anki's text export keep their places", () => {
  equal(exported("10<sup>2</sup>\thundred", "H<sub>2</sub>O\twater"), "10²→hundred / H₂O→water");
});

Deno.test("a style and a reading above a word are not on the card", () => {
  const notes = ["<ruby>猫<rt>ねこ</rt></ruby>\tcat", "<style>b{color:red}</style><b>犬</b>\tdog"];
  equal(exported(...notes), "猫→cat / 犬→dog");
});

Deno.test("a sign that opens no tag is text, and a sound is dropped", () => {
  equal(
    exported("x<y\tless[sound:a.mp3]", "x&gt;y\t<i>more</i>[sound:b.mp3]"),
    "x<y→less / x>y→more",
  );
});
