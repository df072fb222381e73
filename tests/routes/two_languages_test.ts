import { deepEqual, equal, match, ok } from "node:assert/strict";
import { formsIn, textsOf } from "@/tests/support/decks.ts";
import { siteTest } from "@/tests/support/site.ts";

const BOTH = { "front-words": "es", words: "en" };
const PAGE = `/decks/animals?${new URLSearchParams(BOTH)}`;

const languagesOf = (
  { pairs },
) => [...new Set(pairs.map((pair) => pair.map((face) => face.picture ?? face.language).join()))];
const dealt = (site, path) => site.stored(path.match(/\/games\/(\w+)/)[1]);

siteTest("a library deck's page plays one language against another", async (ann, site) => {
  const page = await ann.get(PAGE);
  match(page.says("#pairs"), /perro\s*dog/);
  const [fields] = formsIn(page, "form[action=/games]");
  deepEqual(languagesOf(await dealt(site, await ann.create("/games", fields))), ["es,en"]);
});

siteTest("its copy, exports and links keep both languages", async (ann) => {
  const page = await ann.get(PAGE);
  const copy = await ann.create("/decks/animals/copies", formsIn(page, "form[action$=copies]")[0]);
  const pairs = await textsOf(ann, copy);
  ok(pairs.some(([front, back]) => front === "perro" && back === "dog"));
  deepEqual(
    JSON.parse((await ann.get(page.one("a[href*=pairs.json]").attrs.href)).text).pairs,
    pairs,
  );
  const links = page.all("#share a, #class a[href^=/assignments]").map(({ attrs }) => attrs.href);
  deepEqual(links.filter((link) => !link.includes("front-words=es")), []);
  const sides = (await ann.get(copy)).one("[data-pair]").querySelectorAll("bdi");
  deepEqual(sides.map(({ attrs }) => attrs.lang), ["es", "en"]);
});

siteTest("it is set for a class in both", async (ann, site) => {
  const [fields] = formsIn(await ann.get(PAGE), "form[action=/assignments]");
  const assignment = await ann.create("/assignments", fields);
  const round = await site.visitor().create(`${assignment}/pupils`, { name: "Ben" });
  deepEqual(languagesOf(await dealt(site, round)), ["es,en"]);
});

siteTest("a front language needs a back one, and a deck that has words", async (ann) => {
  const refusal = (fields) => ann.post("/games", { mode: "custom", deck: "animals", ...fields });
  match((await refusal({ "front-words": "es" })).alert, /Choose the words first/);
  equal((await refusal({ ...BOTH, "front-words": "tlh" })).status, 422);
  equal((await refusal({ ...BOTH, deck: "shapes" })).status, 422);
});

siteTest("choosing no words on a deck's page drops both languages", async (ann) => {
  const page = await ann.get("/decks/animals?words=&front-words=es");
  deepEqual([page.one("#front-words"), page.one("#pairs .back")], [null, null]);
});
