import { deepEqual, ok } from "node:assert/strict";
import { pictureKey } from "@/features/decks/deck_aliases.ts";
import { SETUP_FIELDS } from "@/game/setup.ts";
import { seeded } from "@/tests/support/fakes.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { startServer } from "@/tests/support/server.ts";
import { openSite } from "@/tests/support/site.ts";
import { MULTIPART, partHead, Wire } from "@/tests/support/wire.ts";

const SEED = Number(Deno.env.get("NOISE_SEED") ?? 1);

const FIELDS = [
  ...new Set([
    ...SETUP_FIELDS,
    ..."card at turn plane now typing name remember share ignored move before erased".split(" "),
    ..."title text file separator front back header pictures captions caption-1 remove-1".split(
      " ",
    ),
    ..."encoding sheet front-language listening due count code key pupil animal".split(" "),
    ..."q order deck column-1 wrapped mends class members columns school-id closed marked offset more"
      .split(
        " ",
      ),
    ..."theme language sound claims places".split(" "),
  ]),
];

const HEADERS = ("accept accept-encoding accept-language content-type content-length cookie host " +
  "hx-request origin referer sec-fetch-site x-forwarded-for").split(" ");

const AWKWARD =
  ("__proto__ constructor toString -1 0 1 2 1e999 NaN 99999999999999999999 on manual " +
    "% %00 %ff %ed%a0%80 .. / \\ \" ' < ; = , : :: ( [ * $& ١ 🐙").split(" ");

const escaped = (text) =>
  text.replace(/[^\w]/g, (c) => `%${c.charCodeAt(0).toString(16).padStart(2, "0")}`);
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const headerSafe = (text) => text.replace(/[^\x20-\x7e\x80-\xff]/g, "").trim();

/** Returns a maker of byte strings: random bytes, or words that parsers trip over. */
function noiseFrom(random) {
  const word = () =>
    String.fromCharCode(...new TextEncoder().encode(AWKWARD[random(AWKWARD.length)]));
  const bytes = (most) =>
    String.fromCharCode(...Array.from({ length: random(most) }, () => random(256)));
  return () =>
    [word, word, () => word() + word() + word(), () => bytes(6), () => bytes(400)][random(5)]();
}

/** Makes one of everything, and lists each route with paths that lead to those things. */
async function furnish(site) {
  const visitor = site.visitor();
  const over = await visitor.deal({ mode: "custom", pairs: 2 });
  await over.clear();
  const [words, set, link] = [
    await visitor.create("/decks", { text: wordList(3) }),
    await visitor.create("/assignments", { deck: "letters" }),
    await visitor.create("/me/links"),
  ];
  const room = await visitor.create("/games", { online: "on", players: 3 });
  const pupil =
    (await site.stored((await visitor.deal({ name: "Mia" }, `${set}/pupils`)).id)).round.pupil;
  const pictures = await visitor.create("/decks", await pictureForm(["red", "blue", "green"]));
  await visitor.create("/games", { mode: "custom", deck: pictures.split("/")[2] });
  const roster = await visitor.create("/classes", { members: "Mia\nLeo" });
  const member = (await visitor.get(roster)).one("[data-member]").attrs["data-member"];
  const made = [
    roster,
    words.replace("decks", "learn"),
    ...[
      over.path,
      await visitor.create("/games", { mode: "3d" }),
      room,
      words,
      pictures,
      link,
      set,
    ],
    ...[`/embed${words}`, `/embed${set}`, `/r/${room.slice(7, 17)}`, "/daily/2030-03-14"],
    await visitor.create(`${over.path}/challenges`),
    `/pictures/${pictureKey(pictures.split("/")[2], "1")}`,
    (await visitor.get("/")).one("link[rel=stylesheet]").attrs.href,
  ];
  // What ends or deletes a thing comes last, so that the other routes still find it.
  const ends = ({ path }) => Number(/resignation|deletion|close|sign-out/.test(path));
  // Hono lists a route once for each of its handlers.
  const distinct = new Map(
    site.app.routes.map((route) => [`${route.method} ${route.path}`, route]),
  );
  const routes = [...distinct.values()].toSorted((a, b) => ends(a) - ends(b)).flatMap(
    ({ method, path }) => {
      const [start] = path.match(/^.*?\/:\w+/) ?? [];
      if (!start) return { method, path };
      const real = made.filter((thing) =>
        thing.replace(/[^/]+$/, "") === start.replace(/:\w+$/, "")
      );
      ok(real.length > 0, `Nothing has been made for ${path}`);
      const rest = path.slice(start.length).replace(":pupil", pupil).replace(":member", member)
        .replace(/:number|:pair/, "1");
      ok(!rest.includes(":"), path);
      return real.map((thing) => ({ method, path: thing + rest }));
    },
  );
  return { routes, cookie: `player=${visitor.cookies.get("player")}` };
}

// Each yields changes to a sound request, with noise in one kind of place.
const PLACES = {
  *field({ method, path }, noise) {
    for (const name of FIELDS) {
      const sound = path === "/decks" && name !== "text" ? `&text=a,b%0Ac,d` : "";
      const fields = `${name}=${escaped(noise())}${sound}`;
      yield method === "GET" ? { path: `${path}?${fields}` } : { body: fields };
    }
  },
  *"path part"({ path }, noise) {
    const parts = path.split("/");
    for (let at = 1; at <= parts.length; at++) {
      for (const part of [escaped(noise()), escaped(noise()), noise().replace(/[^!-~]/g, "")]) {
        yield { path: parts.toSpliced(at, 1, part).join("/") };
      }
    }
  },
  *header(_, noise) {
    for (const name of HEADERS) yield { headers: { [name]: headerSafe(noise()) } };
  },
  *cookie(_, noise, cookie) {
    for (
      const start of [
        "player=",
        `${cookie}.`,
        "preferences=",
        "card=",
        "pass=",
        "preferences=language%3D",
        "preferences=theme=",
      ]
    ) {
      for (const value of [headerSafe(noise()), escaped(noise())]) {
        yield { headers: { cookie: `${start}${value}; ${cookie}` } };
      }
    }
  },
  *body({ method, path }, noise) {
    if (method === "GET") return;
    yield { body: bytesOf(noise()) };
    const names = path.startsWith("/decks") ? ["file", "pictures", "title", noise()] : ["card"];
    for (const start of ["", ...names.map(partHead), `${partHead("pictures")}\xff\xd8\xff`]) {
      for (const end of ["", "\r\n--cut", "\r\n--cut--\r\n"]) {
        yield { headers: MULTIPART, body: bytesOf(start + noise() + end) };
      }
    }
  },
};

for (const [index, [place, changesOf]] of Object.entries(PLACES).entries()) {
  Deno.test(`random bytes in any ${place} of any route never cause a 500`, async () => {
    const backend = (SEED + index) % 2 ? "sqlite" : "kv";
    await using site = await openSite({ backend, site: { proxies: 1, rateLimited: false } });
    const [{ routes, cookie }, random] = [await furnish(site), seeded(SEED)];
    for (const route of routes) {
      for (const change of changesOf(route, noiseFrom(random), cookie)) {
        const { method, path, body } = { ...route, ...change };
        const headers = { cookie, "hx-request": String(random(2) === 0), ...change.headers };
        // No tick finds anything to wait for.
        site.clock.advance(1000);
        const response = await site.app.request(`http://localhost${path}`, {
          method,
          headers,
          body,
        });
        ok(response.status < 500, `${method} ${path} ${Deno.inspect(change)} ${site.logged}`);
        await response.body?.cancel();
      }
    }
    deepEqual(site.logged, []);
  });
}

Deno.test("random bytes in a raw request's target or host never cause a 500", async () => {
  await using server = await startServer(":memory:");
  const noise = noiseFrom(seeded(SEED));
  const word = () => noise().replace(/[^!-~]/g, "");
  const requests = ["GET /", "GET /new", "GET /me", "GET /preferences", "POST /games", "OPTIONS *"];
  for (let round = 0; round < 25; round++) {
    const targets = [`GET /${word()}`, `GET /games/${word()}?${word()}`, `GET http://${word()}`];
    const hosts = requests.map((
      request,
    ) => [request, { host: word(), origin: `http://${word()}` }]);
    for (const [request, headers] of [...targets.map((target) => [target]), ...hosts]) {
      using wire = await Wire.open(server, request, { "content-length": 0, ...headers });
      const line = (await wire.until(/\r\n/)).split("\r\n")[0];
      ok(!line.includes(" 500"), `${request} ${Deno.inspect(headers)}`);
    }
  }
  deepEqual(await server.stop(), { code: 0, log: "" });
});
