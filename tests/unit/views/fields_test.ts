import { deepEqual, equal } from "node:assert/strict";
import { germanList, joinAs, setWords } from "@/tests/support/classroom.ts";
import { siteTest } from "@/tests/support/site.ts";

siteTest("a field at fault is tied to the reason, be it a line, a box or a code", async (ann) => {
  const pages = [
    await ann.post("/me/sign-in", { key: "wrong" }),
    await ann.post("/decks", { text: "only,one" }),
    await ann.get("/join?code=NOSUCH"),
  ];
  const marked = pages.map((page) => page.one("[aria-invalid][aria-describedby=problem]"));
  deepEqual(marked.map((field) => field?.attrs.name), ["key", "text", "code"]);
});

siteTest("an attribute that is a word says false, and is not left out", async (ann) => {
  equal((await ann.get("/join")).one("[name=code]").attrs.spellcheck, "false");
  equal((await (await ann.deal()).page()).one("[role=switch]").attrs["aria-checked"], "false");
});

siteTest("a right-to-left name cannot reorder the greeting round it", async (teacher, site) => {
  const set = await setWords(teacher, germanList(4), { live: "on" });
  const page = await (await joinAs(site.visitor(), set, "ليلى")).page();
  equal(page.says(".awaiting h2"), "You are in, \u2068ليلى\u2069!");
});
