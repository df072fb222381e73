import { deepEqual, equal, match, notEqual } from "node:assert/strict";
import { STREAMS_PER_CLIENT } from "@/routes/live/stream.ts";
import { clientAmong } from "@/routes/middleware/client.ts";
import { RATES } from "@/routes/middleware/rate_limit.ts";
import { wordList } from "@/tests/support/samples.ts";
import { startServer } from "@/tests/support/server.ts";
import { siteTest } from "@/tests/support/site.ts";

const COUNTED = { requests: "/favicon.ico", starts: "/r/none", decks: "/me/data.json" };

async function useUp(visitor, rate) {
  for (let sent = 0; sent < RATES[rate]; sent++) {
    const response = await visitor.open(COUNTED[rate]);
    notEqual(response.status, 429);
    await response.bytes();
  }
}

for (const [rate, path] of Object.entries(COUNTED)) {
  siteTest(`past the rate of ${rate}, a 429 names it until the next minute`, async (me, site) => {
    await useUp(me, rate);
    const { status, alert, headers } = await me.get(path);
    deepEqual([status, headers.get("retry-after")], [429, "60"]);
    match(alert, new RegExp(`${RATES[rate].toLocaleString("en")} a minute`));
    site.clock.advance(60_000);
    notEqual((await me.get(path)).status, 429);
  });
}

siteTest("with the limits off, no rate applies", async (visitor) => {
  await useUp(visitor, "decks");
  equal((await visitor.get(COUNTED.decks)).status, 200);
}, { site: { rateLimited: false } });

siteTest("an address may hold only so many streams, and a closed one frees a place", async (me) => {
  const events = `${(await me.deal()).path}/events`;
  const streams = [];
  while (streams.length < STREAMS_PER_CLIENT) streams.push(await me.open(events));
  match((await me.get(events)).alert, /2,000 at once/);
  await streams.pop().body.cancel();
  equal((await me.open(events)).status, 200);
});

siteTest("a class of 60 behind one address meets no limit in one minute", async (_, site) => {
  const lesson = async (child) => {
    await child.create("/decks", { text: wordList(4) });
    for (let dealt = 0; dealt < 4; dealt++) await child.deal();
    const game = await child.deal({ mode: "custom", pairs: 4, quick: "on" });
    const answers = [await child.open(`${game.path}/events`)];
    for (const card of game.pairs.flat()) answers.push(await game.pick(card));
    // With the picks, as many requests as three every second.
    while (answers.length < 180) answers.push(await child.open("/favicon.ico"));
    return answers.map(({ status }) => status);
  };
  const statuses = await Promise.all(Array.from({ length: 60 }, () => lesson(site.visitor())));
  deepEqual(new Set(statuses.flat()), new Set([200, 303]));
});

siteTest("behind a declared proxy, each forwarded address has its own count", async (_, site) => {
  const from = (hops) => site.visitor({ "x-forwarded-for": hops });
  await useUp(from("192.0.2.1"), "decks");
  equal((await from("192.0.2.2, 192.0.2.1").get(COUNTED.decks)).status, 429);
  equal((await from("192.0.2.1, 192.0.2.2").get(COUNTED.decks)).status, 200);
}, { site: { proxies: 1 } });

Deno.test("the address that counts is the one that the outermost declared proxy saw", () => {
  const cases = [
    [0, "192.0.2.1", "127.0.0.1"],
    [1, "", "127.0.0.1"],
    [1, "forged, 192.0.2.1", "192.0.2.1"],
    [2, "forged, 192.0.2.1, 192.0.2.2", "192.0.2.1"],
    [1, "192.0.2.1:50123", "192.0.2.1"],
    [1, "::ffff:192.0.2.1", "192.0.2.1"],
    [1, "2001:db8::1", "2001:db8:0:0"],
    [1, "[2001:db8:0:0:1:2:3:4]:50123", "2001:db8:0:0"],
  ];
  for (const [proxies, hops, counted] of cases) {
    equal(clientAmong(proxies, hops, "127.0.0.1"), counted);
  }
});

// Only Linux has more than one loopback address to send from.
Deno.test("a real server counts by the peer's address, whatever a header claims", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  await using server = await startServer(":memory:");
  const status = async (init) => {
    const response = await fetch(server.origin + COUNTED.decks, init);
    return (await response.bytes(), response.status);
  };
  let last;
  // The minute may turn once on the way.
  for (let sent = 0; sent <= RATES.decks * 2 && last !== 429; sent++) {
    last = await status({ headers: { "x-forwarded-for": `2001:db8:${sent}::1` } });
  }
  using client = Deno.createHttpClient({ localAddress: "127.0.0.2" });
  deepEqual([last, await status({ client })], [429, 200]);
});
