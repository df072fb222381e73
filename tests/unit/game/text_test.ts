import { equal } from "node:assert/strict";
import { tidy } from "@/game/text.ts";

Deno.test("a name's accents are joined to their letters", () => {
  equal(tidy(" Zoe\u0308\n\u202eNguye\u0302\u0303n "), "Zoë Nguyễn");
});

Deno.test("a run of marks that would take long to put in order is left as it is", () => {
  const heaped = `a${"\u0301".repeat(16)}${"\u0316".repeat(16)}`;
  equal(tidy(heaped), heaped);
});
