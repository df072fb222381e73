import axe from "axe-core";
import { deepEqual, ok } from "node:assert/strict";
import { AWAY_AFTER } from "@/game/absence.ts";
import { stillTest } from "@/tests/support/browser.ts";
import { germanList, joinAs, makeClass, setWords, signIn } from "@/tests/support/classroom.ts";
import { addPair, parts, sound } from "@/tests/support/decks.ts";
import { xlsx } from "@/tests/support/files.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const THIRTY_WORDS = new URL("../fixtures/display/german-30.txt", import.meta.url);

async function inMidTurn(ann, fields) {
  const game = await ann.deal({ mode: "custom", pause: "manual", ...fields });
  await game.show(...game.pairs[0]);
  await game.act("ticks", { now: "on" });
  await game.pick(game.pairs[1][0]);
  return game;
}

async function wonAmongThree(ann) {
  const game = await ann.deal({ mode: "custom", pairs: 2, names: "Mia,Leo,Dad", pause: "manual" });
  for (const pair of game.pairs) {
    await game.show(...pair);
    await game.act("ticks", { now: "on" });
  }
  return game;
}

async function keptWaiting(ann, site) {
  const game = await site.visitor().deal({ mode: "custom", online: "on", names: "Leo" });
  await ann.post(`${game.path}/seats`, { name: "Mia" });
  const stored = await site.stored(game.id);
  const [createdAt, seatedAt] = [stored.createdAt - AWAY_AFTER, stored.seatedAt - AWAY_AFTER];
  await site.rewrite({ ...stored, createdAt, seatedAt });
  ok((await ann.get(game.path)).says("#prompt"));
  return game;
}

async function gentleGames(ann) {
  const [paused, over] = [await ann.deal({ mode: "gentle" }), await ann.deal({ mode: "gentle" })];
  await paused.show(paused.pairs[0][0], paused.pairs[1][0]);
  for (const pair of over.pairs) await over.show(...pair);
  return [paused, over, { path: `${over.path}/replay` }];
}

async function soloStates(ann, site) {
  const [first, paused] = [await ann.deal({ level: 1 }, "/journey"), await ann.deal()];
  const [[a], [b], [c]] = first.pairs;
  for (const cards of [[a, b], [c, a], ...first.pairs]) await first.show(...cards);
  const level = await ann.deal({ level: 1 }, "/journey");
  await paused.act("pause");
  const friend = site.visitor();
  const theirs = await friend.deal({ mode: "custom", pairs: 2, quick: "on" });
  for (const game of [level, theirs]) for (const pair of game.pairs) await game.show(...pair);
  const own = await ann.create(`${level.path}/challenges`);
  await friend.create(own, { name: "Leo" });
  return [
    "/journey",
    level.path,
    paused.path,
    own,
    await friend.create(`${theirs.path}/challenges`),
  ];
}

// Each state is reached through the routes as the tab's own player, and named by its address.
async function everyState(tab, site) {
  await tab.deal();
  const ann = await tab.visitor();
  const words = await ann.create("/decks", {
    text: "Animals\n\ndog,Hund\ncat,Katze\nbird,Vogel\nfox,",
  });
  const photos = await ann.create(
    "/decks",
    upload([await picture(1), await picture(2), new File(["x"], "a.txt")]),
  );
  await addPair(ann, photos, {
    front: "Oma",
    "front-picture": await picture(3),
    "back-sound": sound(1),
  });
  const sheets = xlsx({
    Pets: [["dog", "Hund"], ["cat", "Katze"]],
    Birds: [["owl", "Eule"], ["hen", "Huhn"]],
  });
  const doubted = await ann.create("/decks", parts({ file: new File([sheets], "book.xlsx") }));
  const ready = await ann.deal({ mode: "memorama" });
  const preview = await ann.deal({ mode: "memorama", preview: 120 });
  await preview.act("start");
  const pause = await ann.deal({
    mode: "3d",
    pairs: 20,
    planes: 10,
    players: 8,
    pause: "manual",
    quick: "on",
  });
  await pause.show(...pause.pairs[0]);
  await pause.show(pause.pairs[1][0], pause.pairs[2][0]);
  const won = await ann.deal({
    mode: "memorama",
    preview: 0,
    pause: 0.2,
    deck: words.split("/")[2],
    turns: 0,
  });
  for (
    const cards of [
      [won.pairs[0][0], won.pairs[1][0]],
      [won.pairs[0][1], won.pairs[2][0]],
      ...won.pairs,
    ]
  ) {
    await won.show(...cards);
    await won.act("ticks");
  }
  const lost = await ann.deal({ players: 2 });
  await lost.act("resignation");
  const lobby = await ann.deal({ online: "on", players: 3 });
  const invited = await site.visitor().deal({ mode: "custom", online: "on" });
  const thirty = await ann.create("/decks", { text: Deno.readTextFileSync(THIRTY_WORDS) });
  const deck = thirty.split("/")[2];
  const tables = [
    await inMidTurn(ann, { deck }),
    await inMidTurn(ann, { deck, pairs: 30, players: 3 }),
    await wonAmongThree(ann),
    await keptWaiting(ann, site),
    await inMidTurn(ann, { mode: "little", help: "full", names: "Mia,Leo", together: "on" }),
    ...await gentleGames(ann),
  ];
  const games = [ready, preview, pause, won, lost, lobby, invited, ...tables].map(({ path }) =>
    path
  );
  const lesson = await ann.create("/assignments", { deck: "food", words: "de", live: "on" });
  await joinAs(site.visitor(), lesson, "Mia");
  const homework = await setWords(ann, germanList(4), { faces: "up", due: "2099-01-31" });
  const pupil = await joinAs(site.visitor(), homework, "Leo");
  for (const cards of [[pupil.pairs[0][0], pupil.pairs[1][0]], pupil.pairs[0]]) {
    await pupil.show(...cards);
    await pupil.act("ticks");
  }
  const [others, anothers] = [
    await setWords(site.visitor(), germanList(4)),
    await setWords(site.visitor(), germanList(4), { live: "on" }),
  ];
  const rounds = [await joinAs(ann, others, "Ann"), await joinAs(ann, anothers, "Ann")].map((
    { path },
  ) => path);
  const [taught, attended] = [
    await makeClass(ann, "Mia\nLeo"),
    await makeClass(site.visitor(), "Ann"),
  ];
  const marked = await setWords(ann, germanList(4), { marked: "on", class: taught.id });
  await (await (await signIn(site.visitor(), taught.members.Mia)).deal({}, `${marked}/pupils`))
    .show(0, 1);
  const classes = [
    "/classes/new",
    taught.path,
    `${taught.path}/cards`,
    taught.members.Mia.path,
    `${marked}?report`,
    `/join?code=${attended.members.Ann.code}`,
    attended.path,
    lesson,
    homework,
    others,
    `/embed${others}`,
    ...rounds,
    "/join?code=x",
    "/assignments/new?deck=food",
    "/me/sign-in",
  ];
  const pages = [
    "/",
    "/new?share",
    "/new?mode=memorama&online=on&players=2&computers=1&at=pause:more:any",
    "/new?mode=3d&invited",
    "/new?mode=little&names=Mia,Leo&help=even,none",
    "/daily",
    "/me",
    "/for/families",
    "/for/carers",
    "/for/players",
    "/classes",
    "/learn",
    "/me/device",
    "/privacy",
    "/daily/2020-01-31",
    "/help",
    "/library",
    "/new?mode=custom&deck=body&words=ja",
    "/preferences",
    "/decks/new",
    "/nowhere",
  ];
  const decks = [
    words,
    `${words}/play`,
    `${words}/print`,
    photos,
    `${photos}/pairs/3`,
    doubted,
    "/decks/music?words=de&front-words=es",
    "/me/decks",
    "/learn/food?words=de",
    await learntToday(ann),
  ];
  return [
    ...pages,
    ...decks,
    ...classes,
    ...games,
    ...await soloStates(ann, site),
    `${won.path}/replay?move=4`,
    await ann.create("/me/links"),
    tab.page.url(),
  ];
}

async function learntToday(ann) {
  const path = (await ann.create("/decks", { text: germanList(3) })).replace("decks", "learn");
  const round = await ann.deal({}, path);
  for (const pair of round.pairs) await round.show(...pair);
  return path;
}

const OF_A_THEME = ["color-contrast", "link-in-text-block", "target-size"];

// Runs in the page: every rule, or in each of some themes the rules that a theme can break.
async function faultsInPage([rules, themes]) {
  const faults = [];
  const on = { enabled: true };
  const options = rules
    ? { runOnly: rules }
    : { rules: { "target-size": on, "label-content-name-mismatch": on } };
  const briefly = { resultTypes: ["violations"], selectors: false };
  for (const animation of document.body.getAnimations()) animation.finish();
  for (const theme of themes ?? [""]) {
    if (theme) document.documentElement.dataset.theme = theme;
    const { violations } = await globalThis.axe.run({ ...options, ...briefly });
    const place = `${theme} ${location.pathname}${location.search}`;
    faults.push(
      ...violations.map(({ id, nodes }) => `${place} ${id}: ${nodes[0].html.slice(0, 120)}`),
    );
  }
  return faults;
}

stillTest(
  "axe finds nothing on any page or state, nor a fault of colour or size in any theme",
  async (open, site) => {
    const tab = await open();
    const { page } = tab;
    const found = [];
    const check = async (...how) => found.push(...await page.evaluate(faultsInPage, how));
    await page.addInitScript(axe.source);
    for (const path of await everyState(tab, site)) {
      await page.goto(path);
      await check();
      await page.setViewportSize(SCREENS.desktop);
      await check(OF_A_THEME, ["table", "light", "dark", "contrast"]);
      await page.setViewportSize(SCREENS.phone);
    }
    await page.locator(".menu > summary").click();
    await check();
    await page.goto("/new?pairs=x");
    await tab.press("Play");
    await page.getByRole("alert").waitFor();
    await check();
    deepEqual(found, []);
  },
);
