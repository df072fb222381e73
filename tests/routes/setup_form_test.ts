import { deepEqual, equal, match, ok } from "node:assert/strict";
import { changeProfile } from "@/features/account/profiles.ts";
import { OPTION_NAMES } from "@/game/options.ts";
import { seeded } from "@/tests/support/fakes.ts";
import { siteTest } from "@/tests/support/site.ts";

const WORDS = { title: "Kitchen", text: "fork,Gabel\nknife,Messer\nspoon,Löffel\ncup,Tasse" };

const fieldsIn = (page) =>
  page.all("main form input").map(({ attrs }) => [attrs.name, attrs.value ?? ""]);
const chosen = (page, name) => page.says(`#about-${name} [aria-pressed=true]`);
const seatsOf = (page) =>
  page.all("[name=seated]").map(({ attrs }) => attrs.value || attrs.placeholder);
const linkOn = (page) => page.says("#copy-text");

/** Presses buttons as a browser without script does, and returns the page that it ends on. */
async function press(visitor, page, ...changes) {
  for (const change of changes) {
    ok(page.all("button").some(({ attrs }) => attrs.value === change), change);
    const asked = new URLSearchParams([...fieldsIn(page), ["change", change]]);
    page = await visitor.get((await visitor.get(`/new?${asked}`)).location);
  }
  return page;
}

async function play(visitor, page) {
  return visitor.site.stored((await visitor.deal(fieldsIn(page))).id);
}

siteTest(
  "a link that cannot be played is refused with the message that Play gives",
  async (ann) => {
    for (
      const query of ["pairs=1", "mode=3d&pairs=9&planes=4", "deck=cars", "online=on&players=1"]
    ) {
      const { alert } = await ann.post("/games", query);
      for (const asking of ["share", "invited"]) {
        const page = await ann.get(`/new?${query}&${asking}`);
        deepEqual([page.alert, linkOn(page)], [alert, undefined]);
      }
    }
  },
);

siteTest("the link follows the form", async (ann) => {
  const page = await press(ann, await ann.get("/new"), "link:toggle", "pairs:12", "animal:0");
  equal(linkOn(page), "http://localhost/new?mode=custom&pairs=12&animals=frog&invited");
});

siteTest("a link too long for a QR code is still whole", async (ann) => {
  const names = Array.from("一二三四五六七八", (sign) => sign.repeat(40));
  const page = await ann.get(`/new?names=${names}&share`);
  deepEqual((await play(ann, await ann.get(linkOn(page)))).seats.map(({ name }) => name), names);
});

siteTest("a link opens as the game's picture, its name and Play", async (ann, site) => {
  const deck = (await ann.create("/decks", WORDS)).split("/")[2];
  const bob = site.visitor();
  const page = await bob.get(linkOn(await ann.get(`/new?mode=custom&deck=${deck}&pairs=3&share`)));
  deepEqual([page.says("h1"), page.all("main button").map(({ text }) => text)], ["Kitchen", [
    "Play",
  ]]);
  equal(page.all(".mini .card-back, .mini .up").length, 6);
  const { options } = await play(bob, page);
  deepEqual([options.deck, options.pairs], [deck, 3]);
  match(chosen(await bob.get(page.one("main a").getAttribute("href")), "deck"), /Kitchen$/);
});

siteTest("a shared deck stays on offer after another is tried", async (ann, site) => {
  const deck = (await ann.create("/decks", WORDS)).split("/")[2];
  const bob = site.visitor();
  const page = await press(bob, await bob.get(`/new?deck=${deck}`), "deck:emoji", `deck:${deck}`);
  equal((await play(bob, page)).options.deck, deck);
});

siteTest("the form shows the value that each option will have", async (ann) => {
  const page = await ann.get("/new?mode=3d");
  deepEqual(["pairs", "pause", "planes"].map((name) => chosen(page, name)), ["8", "1 s", "2"]);
});

siteTest("Memorama shows the preview and the limit of its own size", async (ann) => {
  const page = await press(ann, await ann.get("/new?mode=memorama"), "turns:9", "pairs:50");
  deepEqual(["preview", "turns"].map((name) => chosen(page, name)), ["50 s", "51"]);
});

siteTest("a change of mode shows its defaults, and keeps all but Memorama's size", async (ann) => {
  const page = await press(ann, await ann.get("/new?mode=memorama&size=6"), "pause:2", "mode:3d");
  deepEqual([chosen(page, "pairs"), chosen(page, "pause"), seatsOf(page).length], ["8", "2 s", 2]);
});

siteTest("an untimed pause is a choice to press", async (ann) => {
  const page = await press(ann, await ann.get("/new"), "pause:manual");
  deepEqual([chosen(page, "pause"), (await play(ann, page)).options.pause], ["No timer", "manual"]);
});

siteTest("every option has a button, and any number is within reach", async (ann) => {
  const page = await ann.get("/new?mode=custom&computers=1&words=es");
  const buttons = page.all("[name=change]").map(({ attrs }) => attrs.value ?? "");
  for (const name of OPTION_NAMES) ok(buttons.some((is) => is.split(":").includes(name)), name);
  equal(buttons.filter((is) => /^pairs:\d+:any$/.test(is)).length, 99);
  const typed = await ann.get(
    "/new?mode=custom&any-turns=9999&any-pause=1,25&change=clock:more:any",
  );
  const { turns, pause, clock } = (await play(ann, await ann.get(typed.location))).options;
  deepEqual([turns, pause, clock], [3000, 1.25, 1]);
});

siteTest("the form settles a conflict that an address brings", async (ann) => {
  const page = await ann.get("/new?mode=custom&names=A,B,C&players=2&pairs=8&size=6&turns=3");
  const { options, seats } = await play(ann, page);
  deepEqual([seats.map(({ name }) => name), options.pairs, options.turns], [["A", "B", "C"], 8, 8]);
  ok(!fieldsIn(page).some(([name, value]) => name === "size" && value));
});

siteTest(
  "no run of presses makes a game that is refused, unwinnable or not as shown",
  async (ann) => {
    await ann.create("/decks", WORDS);
    const random = seeded(14);
    let page = await ann.get("/new?names=Ann,Bob,Cy");
    for (let presses = 0; presses < 200; presses++) {
      const groups = page.all("fieldset");
      const buttons = groups[random(groups.length)].querySelectorAll("button");
      page = await press(ann, page, buttons[random(buttons.length)].attrs.value);
      const { options: { pairs, turns }, seats } = await play(ann, page);
      ok(turns === 0 || turns >= pairs);
      match(page.says("#coming p"), new RegExp(`^${pairs} pairs`));
      equal(seats.length, page.all(".sitters li").length);
      const named = seats.filter(({ animal }) => animal).map(({ name, animal }) => name || animal);
      deepEqual(
        named.map((name) => name.toLowerCase()),
        seatsOf(page).map((name) => name.toLowerCase()),
      );
    }
  },
  { site: { rateLimited: false } },
);

siteTest("an empty name keeps its seat, and is remembered so", async (ann, site) => {
  const game = await ann.deal("players=3&seated=&seated=Leo,+Jr&seated=&animals=owl,fox&remember=");
  deepEqual((await site.stored(game.id)).seats.map(({ name }) => name), ["", "Leo, Jr", ""]);
  deepEqual(seatsOf(await ann.get("/new")), ["Owl", "Leo, Jr", "Rabbit"]);
  equal((await site.stored((await ann.deal({ names: ",Leo" })).id)).seats[0].name, "Leo");
});

siteTest("a player who is removed takes their name and animal along", async (ann) => {
  const page = await press(ann, await ann.get("/new?names=Ann,Bob&players=3"), "remove:0");
  deepEqual(seatsOf(page), ["Bob", "Bear"]);
});

siteTest(
  "a set-up that the first release remembered opens, though its deck is gone",
  async (ann, site) => {
    const { host } = await site.stored((await ann.deal()).id);
    const setup = { mode: "3d", pause: "1,5", names: "Ann\r\nBob", deck: "a".repeat(20) };
    await site.store.change((draft) => changeProfile(draft, host, () => ({ setup })));
    const page = await ann.get("/new");
    const { pause, deck } = (await play(ann, page)).options;
    deepEqual([page.alert, seatsOf(page), pause, deck], [
      undefined,
      ["Ann", "Bob"],
      1.5,
      "adventure",
    ]);
  },
);

const typing = (name, text) =>
  `/new?${new URLSearchParams({ mode: "custom", [`any-${name}`]: text, change: "" })}`;
const afterTyping = async (visitor, name, text) =>
  visitor.get((await visitor.get(typing(name, text))).location);

siteTest("a time is read as people type it, also when Play is pressed at once", async (ann) => {
  const times = {
    "1:30": 90,
    "2 min": 120,
    "1,5 Minuten": 90,
    "1m 5s": 65,
    "45 sec": 45,
    "2分": 120,
    "90 с": 90,
    "١:٣٠": 90,
  };
  for (const [text, seconds] of Object.entries(times)) {
    for (const name of ["clock", "preview"]) {
      const page = await afterTyping(ann, name, text);
      deepEqual([(await play(ann, page)).options[name], page.alert], [seconds, undefined], text);
      equal((await ann.deal({ [`any-${name}`]: text })).options[name], seconds);
    }
  }
});

siteTest("a typed number that is changed or refused is said, and is not lost", async (ann) => {
  equal(
    (await afterTyping(ann, "pause", "99")).alert,
    "Pause: “99” is not possible, so it is now 10 s.",
  );
  match((await afterTyping(ann, "turns", "3")).alert, /“3” is not possible, so it is now 8/);
  for (
    const [name, text] of [["pause", "abc"], ["turns", "1:30"], ["clock", "1:75"], [
      "clock",
      "12 cats",
    ]]
  ) {
    const page = await afterTyping(ann, name, text);
    match(page.alert, /is not a number/);
    equal(page.one(`[open] [open] #any-${name}`).attrs.value, text);
  }
  for (const text of ["abc", "99"]) {
    const refused = await ann.post("/games", { "any-pause": text });
    deepEqual([refused.status, refused.one("#any-pause").attrs.value], [422, text]);
    match(refused.alert, /Use 0.2 to 10 seconds/);
  }
});

siteTest("with own devices, the link to get is a room's", async (ann) => {
  const page = await press(ann, await ann.get("/new?mode=custom&share"), "online:on");
  const button = page.all("#setup button").find(({ text }) => text.trim() === "Get a link");
  deepEqual([button.attrs.formaction, linkOn(page)], [undefined, undefined]);
  const room = await ann.deal(fieldsIn(page));
  match(linkOn(await room.page()), /\/r\/\w{10}$/);
});

siteTest(
  "a table that is taken into a room keeps each person's name, animal and help",
  async (ann, site) => {
    const table = await ann.get(
      "/new?mode=custom&names=Mum,Leo,Mia&animals=fox,owl,cat&help=,,full",
    );
    const page = await press(ann, table, "online:on");
    const room = await ann.deal(fieldsIn(page));
    await (await site.visitor().at(room.path)).act("seats", { name: "Gran", animal: "pig" });
    deepEqual(
      (await site.stored(room.id)).seats.map(({ name, animal, help }) => [name, animal, help]),
      [
        ["Mum", "fox", undefined],
        ["Leo", "owl", undefined],
        ["Mia", "cat", "full"],
        ["Gran", "pig", undefined],
      ],
    );
    deepEqual(seatsOf(await press(ann, page, "remove:0")), ["Leo", "Mia"]);
    for (const back of ["remove:3", "online:off"]) {
      const home = await play(ann, await press(ann, page, back));
      deepEqual([home.options.online, home.seats.length], [false, 3]);
    }
    const nameless = await ann.get("/new?mode=custom&players=3&animals=owl,frog,cat");
    deepEqual(seatsOf(await press(ann, nameless, "online:on")), ["Owl", "Frog", "Cat"]);
  },
);

siteTest("a name with any kind of comma stays one name in the form's address", async (ann) => {
  for (const name of ["علي، عمر", "Ann, Ben", "安、本"]) {
    const page = await ann.get(`/new?mode=custom&seated=${encodeURIComponent(name)}`);
    deepEqual(seatsOf(await press(ann, page, "pairs:6")), [name]);
  }
});

siteTest(
  "the set-up asks who plays first, and shows the recent decks before the rest",
  async (ann, site) => {
    const made = [];
    for (let week = 1; week <= 9; week++, site.clock.advance(1000)) {
      made.push(
        (await ann.create("/decks", { title: `Week ${week}`, text: "a = b\nc = d" })).split("/")[2],
      );
    }
    await (await ann.deal({ mode: "custom", deck: "clocks", pairs: 2 })).clear();
    const decksOn = (page, selector) =>
      page.all(`${selector} [value^="deck:"]`).map(({ attrs }) =>
        attrs.value.slice("deck:".length)
      );
    const page = await ann.get("/new");
    const [all, folded] = [decksOn(page, "#choices"), decksOn(page, "#more-decks")];
    equal(page.says("#choices legend"), "Players");
    deepEqual(all.slice(0, 5), ["clocks", made[8], made[7], made[6], "sealife"]);
    deepEqual([all.length - folded.length, new Set(all).size], [7, 30]);
    deepEqual(decksOn(await ann.get(`/new?deck=${made[0]}`), "#choices"), all);
  },
);
