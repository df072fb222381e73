import { deepEqual, equal } from "node:assert/strict";
import { fieldsOf } from "@/tests/support/pressed.ts";
import { siteTest } from "@/tests/support/site.ts";

const inputsIn = (form) =>
  form.querySelectorAll("input").map(({ attrs }) => [attrs.name, attrs.value ?? ""]);

async function gamesOn(visitor, path) {
  const forms = (await visitor.get(path)).all('form[action="/games"]');
  return Array.fromAsync(forms, async (form) => (await visitor.deal(inputsIn(form))).options);
}

siteTest("every button of ours deals quick play, except Classic's", async (ann) => {
  const pages = ["/", "/me", "/decks/animals", "/decks/animals/play", "/new", "/new?mode=classic"];
  for (const path of [...pages, "/new?mode=3d&invited", "/new?mode=classic&invited"]) {
    for (const { mode, quick } of await gamesOn(ann.site.visitor(), path)) {
      equal(quick, mode !== "classic", `${mode} on ${path}`);
    }
  }
  const frame = "/embed/decks/animals";
  equal((await ann.deal(fieldsOf(await ann.get(frame), frame), frame)).options.quick, true);
});

siteTest("without a button, quick play stays off", async (ann) => {
  equal((await ann.deal({ mode: "memorama" })).options.quick, false);
  equal((await ann.deal({}, "/embed/decks/animals")).options.quick, false);
});

siteTest(
  "the set-up's quick play can be turned off, and does not follow into Classic",
  async (ann) => {
    const after = async (change) => {
      const form = (await ann.get("/new?mode=3d")).one("#setup");
      const asked = new URLSearchParams([...inputsIn(form), ["change", change]]);
      return (await gamesOn(ann, (await ann.get(`/new?${asked}`)).location))[0].quick;
    };
    const changes = ["pairs:6", "quick:off", "mode:classic"];
    deepEqual(await Array.fromAsync(changes, after), [true, false, false]);
  },
);

siteTest(
  "the home page remembers Little ones as it was set up, and as it has grown",
  async (ann) => {
    const little = async () => (await gamesOn(ann, "/")).find(({ mode }) => mode === "little");
    const game = await ann.deal({ mode: "little", deck: "fruit", pairs: 4 });
    deepEqual([(await little()).deck, (await little()).pairs], ["fruit", 4]);
    await game.clear();
    await ann.create(`${game.path}/rematch`);
    deepEqual([(await little()).deck, (await little()).pairs], ["fruit", 6]);
  },
);

siteTest("a Gentle deck is handed out as Gentle", async (ann, site) => {
  const deck = await ann.create("/decks", { text: "Ann,Ann\nBen,Ben\nCem,Cem", mode: "gentle" });
  const link = new URL((await ann.get(deck)).says("#share code"));
  const [options] = await gamesOn(site.visitor(), link.pathname + link.search);
  deepEqual([options.mode, options.scoring, `/decks/${options.deck}`], ["gentle", false, deck]);
});
