import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { KeyedQueue, Overloaded, QUEUE_TIMEOUT } from "@/lib/queue.ts";
import { HEAVY_LIMITS } from "@/routes/decks/heavy_work.ts";
import { BODY_TIMEOUT } from "@/routes/middleware/body_timeout.ts";
import { Client } from "@/tests/support/client.ts";
import { parts } from "@/tests/support/decks.ts";
import { settled } from "@/tests/support/fakes.ts";
import { canvas, formOf, PAST_LIMITS, post } from "@/tests/support/heavy.ts";
import { wordList } from "@/tests/support/samples.ts";
import { serveSite } from "@/tests/support/served.ts";
import { SMALL_HEAP, startServer } from "@/tests/support/server.ts";
import { siteTest } from "@/tests/support/site.ts";
import { MULTIPART, partHead, Wire } from "@/tests/support/wire.ts";

/** Sets a limit for as long as a test runs. */
function setting(limits, name, value) {
  const usual = limits[name];
  limits[name] = value;
  return { [Symbol.dispose]: () => limits[name] = usual };
}

/** Begins an upload that sends a megabyte and then waits, until `end` is called. */
async function slowUpload(visitor) {
  const [start, waiting] = [partHead("file") + "a".repeat(1_000_000), Promise.withResolvers()];
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(new TextEncoder().encode(start)),
    pull: (stream) => waiting.resolve(stream),
  }, { highWaterMark: 0 });
  const answer = visitor.send("/decks", { method: "POST", headers: MULTIPART, body });
  const stream = await waiting.promise;
  return { end: () => (stream.error(new Error("gone")), answer) };
}

Deno.test("just past each limit, a server with a heap of 128 MiB names it and goes on", async () => {
  await using server = await startServer(":memory:", SMALL_HEAP);
  for (const [what, [make, named]] of Object.entries(PAST_LIMITS)) {
    const { response, alert = "" } = await post(`${server.origin}/decks`, await make());
    equal(response.status, 413, `${what}: ${alert}`);
    match(alert, named);
  }
  await new Client(server.origin).create("/decks", { text: wordList(5000) });
  deepEqual(await server.stop(), { code: 0, log: "" });
});

siteTest("any form may have 1,000 fields and no more", async (visitor) => {
  const form = (count) => [["text", wordList(2)], ...Array(count - 1).fill(["a", ""])];
  for (const path of ["/games", "/decks"]) {
    equal((await visitor.post(path, form(1000))).status, 303);
    const { status, alert } = await visitor.post(path, form(1001));
    deepEqual([status, alert], [413, "A form may have 1,000 fields."]);
  }
});

siteTest("a small form never waits behind uploads, though a fifth upload does", async (visitor) => {
  const deck = await visitor.create("/decks", { text: wordList(2) });
  const slow = await Array.fromAsync({ length: 4 }, () => slowUpload(visitor));
  let isDone = false;
  const fifth = visitor.create("/decks", { text: wordList(4000) }).then(() => isDone = true);
  await visitor.create(deck, { title: "Renamed" });
  await visitor.create(`${deck}/pairs`, parts({ front: "one", back: "more" }));
  await settled();
  ok(!isDone);
  await Promise.all([...slow.map(({ end }) => end()), fifth]);
});

siteTest("uploads beyond an instance's room are refused, until there is some", async (visitor) => {
  using _room = setting(HEAVY_LIMITS, "bytes", 1_000_000);
  const slow = await slowUpload(visitor);
  const { status, alert } = await visitor.post("/decks", { text: wordList(5000).padEnd(200_000) });
  deepEqual([status, /busy with other uploads/.test(alert)], [503, true]);
  const body = partHead("file") + "a".repeat(200_000);
  equal((await visitor.send("/decks", { method: "POST", headers: MULTIPART, body })).status, 503);
  await slow.end();
  await visitor.create("/decks", { text: wordList(5000).padEnd(200_000) });
});

Deno.test("a job that has waited too long is refused, and takes no place", async () => {
  using _timeout = setting(QUEUE_TIMEOUT, "milliseconds", 10);
  const queue = new KeyedQueue(1);
  const first = await queue.enter("");
  await rejects(queue.enter(""), Overloaded);
  first[Symbol.dispose]();
  equal(await queue.run("", () => "done"), "done");
});

Deno.test("a small form that stalls is answered when its time is up", async () => {
  using _timeout = setting(BODY_TIMEOUT, "milliseconds", 50);
  await using site = await serveSite();
  const headers = { "content-type": "application/x-www-form-urlencoded", "content-length": 99 };
  for (const path of ["/games", "/decks"]) {
    using wire = await (await Wire.open(site, `POST ${path}`, headers)).send("mode=");
    match(await wire.until(/did not arrive whole/), /^HTTP\/1.1 422/);
  }
});

siteTest("other requests are answered all the while that a long list is read", async (visitor) => {
  const wide = Array.from({ length: 600 }, (_, n) => `word ${n},`.repeat(300)).join("\n");
  let [isRead, answered] = [false, 0];
  const reading = visitor.post("/decks", formOf("file", wide)).finally(() => isRead = true);
  for (; !isRead; await settled()) {
    answered += Number((await visitor.get("/healthz")).status === 200);
  }
  equal((await reading).status, 303);
  ok(answered > 20, `${answered} were answered`);
});

siteTest("a long deck is shown in pages, and printed whole", async (visitor) => {
  const deck = await visitor.create("/decks", { text: wordList(1000) });
  equal((await visitor.get(deck)).all("[data-pair]").length, 100);
  equal((await visitor.get(`${deck}/print`)).all(".sheet li").length, 2000);
});

Deno.test("two interlaced PNGs of 50 megapixels take less than 400 MiB", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const png = (await canvas(8192, 6144)).png({ progressive: true, compressionLevel: 1 });
  const large = await png.toColourspace("rgb16").toBuffer();
  const small = await (await canvas(9, 9)).png().toBuffer();
  await using server = await startServer(":memory:");
  await new Client(server.origin).create("/decks", formOf("pictures", large, large, small));
  const [, peak] = Deno.readTextFileSync(`/proc/${server.pid}/status`).match(/VmHWM:\s*(\d+)/);
  ok(peak / 1024 < 400, `${peak} KiB`);
});

siteTest("an answer is compressed only in a way that is accepted", async (visitor) => {
  const cases = [
    ["gzip;q=0 , br", "br"],
    ["GZIP ; Q=0.000, br;q=0.1", "br"],
    ["gzip;q=0.5 ,br;q=0 ", "gzip"],
    ["*, gzip;q=0", "br"],
    ["*;q=0", null],
    ["identity", null],
  ];
  const long = `${await visitor.create("/decks", { text: wordList(5000) })}/pairs.json`;
  const plain = (await visitor.get(long)).text;
  for (const [accepted, coding] of cases) {
    const headers = { "accept-encoding": accepted };
    equal((await visitor.open("/help", { headers })).headers.get("content-encoding"), coding);
    const body = await (await visitor.open(long, { headers })).bytes();
    const unpack = { br: brotliDecompressSync, gzip: gunzipSync }[coding];
    equal(new TextDecoder().decode(unpack?.(body) ?? body), plain);
  }
});

siteTest("the app credits the artists, notices and libraries that the docs do", async (visitor) => {
  const said = (await visitor.get("/help")).says("#credits");
  const docs = Deno.readTextFileSync(new URL("../../../docs/credits.md", import.meta.url));
  const libraries = docs.split("## Libraries")[1].split("##")[0].match(
    /(?<=^\| )[\w@][^|]*?(?= +\|)/gm,
  );
  ok(libraries.length > 10);
  for (const name of ["Faithtoken", "Copyright (c) Microsoft Corporation", ...libraries.slice(1)]) {
    ok(said.includes(name), name);
  }
});
