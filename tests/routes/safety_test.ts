import { deepEqual, equal, match, ok } from "node:assert/strict";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { siteTest } from "@/tests/support/site.ts";

siteTest("only the owner can move, and anyone with the link can watch", async (ann, site) => {
  const game = await ann.deal();
  const [stranger, other] = [site.visitor(), site.visitor()];
  await other.deal();
  for (const visitor of [stranger, other]) {
    for (const action of ["flips", "ticks", "start", "resignation", "rematch", "practice"]) {
      equal((await visitor.post(`${game.path}/${action}`, { card: 0 })).status, 403, action);
      equal((await visitor.swap(`${game.path}/${action}`, { card: 0 })).status, 403, action);
    }
    equal((await visitor.get(game.path)).cards("hidden").length, 25);
  }
  deepEqual((await site.stored(game.id)).log, []);
});

siteTest("a post from another site is refused", async (ann) => {
  const foreign = [
    { origin: "https://other.example" },
    { origin: "null" },
    { origin: "http://localhost.other.example" },
    { "sec-fetch-site": "cross-site", origin: "http://localhost" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of foreign) equal((await ann.post("/games", {}, headers)).status, 403);
});

siteTest("plain HTTP on a home network works, with a cookie that is not Secure", async (ann) => {
  const answer = await ann.post("http://den.local:8000/games", {}, {
    origin: "http://den.local:8000",
  });
  equal(answer.status, 303);
  match(
    answer.headers.get("set-cookie"),
    /^player=\w{32}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/,
  );
});

siteTest(
  "behind a TLS proxy the public origin is accepted, and the cookie is Secure",
  async (ann) => {
    const answer = await ann.post("/games", {}, { origin: "https://games.example" });
    equal(answer.status, 303);
    match(answer.headers.get("set-cookie"), /; Secure/);
  },
  { site: { origin: "https://games.example" } },
);

siteTest("the cookie's secret is in no page, download or record", async (ann, site) => {
  const game = await ann.deal({ pairs: 2, remember: "" });
  await game.clear();
  const link = await ann.create("/me/links");
  const pages = ["/", "/me", "/me/data.json", "/new", link, game.path, `${game.path}/replay`];
  const sent = await Promise.all(pages.map(async (path) => (await ann.get(path)).text));
  const kinds = ["games", "profiles", "performances", "links"];
  const stored = await Promise.all(kinds.map((kind) => site.backend.list([kind], { limit: 9 })));
  ok(stored.every((entries) => entries.length === 1));
  ok(!JSON.stringify([sent, stored]).includes(ann.cookies.get("player")));
});

siteTest("every answer has the safety headers, and no personal one can be cached", async (ann) => {
  const game = await ann.deal();
  const pages = ["/", "/me", "/daily", "/healthz", "/nowhere", game.path];
  const answers = await Promise.all([
    ...pages.map((path) => ann.get(path)),
    game.pick(0),
    ann.post("/games"),
  ]);
  for (const { headers } of answers) {
    match(headers.get("content-security-policy"), /^default-src 'none';.*frame-ancestors 'none'$/);
    ok(!headers.get("content-security-policy").includes("unsafe"));
    equal(headers.get("x-content-type-options"), "nosniff");
    equal(headers.get("cache-control"), "no-store");
  }
  match((await ann.get(`${game.path}/faces.css`)).headers.get("cache-control"), /^private/);
});

siteTest("static files come from this host, under hashed names, cached for a year", async (ann) => {
  const files = (await ann.get("/")).all("link[href], script[src], img[src]");
  ok(files.length >= 7);
  for (const path of files.map(({ attrs }) => attrs.href ?? attrs.src)) {
    match(path, /^\/static\/\w+\.[0-9a-f]{12}\.\w+$/);
    const { status, headers } = await ann.get(path);
    deepEqual([status, headers.get("cache-control")], [200, "public, max-age=31536000, immutable"]);
  }
});

siteTest("an answer is compressed only in a coding that the browser takes", async (ann) => {
  const game = await ann.deal();
  const unpack = { gzip: gunzipSync, br: brotliDecompressSync };
  for (const [accepted, coding] of [["gzip, br", "gzip"], ["gzip;q=0, br", "br"], ["zstd", null]]) {
    const response = await ann.open(game.path, { headers: { "accept-encoding": accepted } });
    equal(response.headers.get("content-encoding"), coding);
    const bytes = await response.bytes();
    equal(new TextDecoder().decode(unpack[coding]?.(bytes) ?? bytes), (await game.page()).text);
  }
});

siteTest("a preference is remembered, and never leads to another site", async (ann) => {
  for (const back of ["//other.example", "/\\other.example", "https://other.example", "/\t/x"]) {
    equal((await ann.post("/preferences", { back })).location, "/");
  }
  const game = await ann.deal();
  const theme = async () => (await game.page()).one("html").getAttribute("data-theme");
  equal(await theme(), "table");
  equal(
    (await ann.post("/preferences", { theme: "contrast", back: game.path })).location,
    game.path,
  );
  await ann.post("/preferences", { sound: "on" });
  equal(await theme(), "contrast");
});
