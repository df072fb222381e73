import { deepEqual, equal, match, ok } from "node:assert/strict";
import sharp from "sharp";
import { BODY_TIMEOUT } from "@/routes/middleware/body_timeout.ts";
import { settled } from "@/tests/support/fakes.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { serveSite } from "@/tests/support/served.ts";
import { siteTest } from "@/tests/support/site.ts";
import { MULTIPART, partHead, Wire } from "@/tests/support/wire.ts";

const [KIB, MIB] = [1024, 1024 * 1024];
const CHUNKED = { "transfer-encoding": "chunked" };
const encoded = (text) => new TextEncoder().encode(text);

function refused(answer, limit) {
  equal(answer.status, 413);
  match(answer.alert, limit);
}

/** Returns a body that goes on until it has been read to twice a limit, and counts what is read. */
function flood(start, limit) {
  const piece = new Uint8Array(Math.min(limit / 4, 32 * KIB)).fill(97);
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(encoded(start)),
    pull(controller) {
      if ((body.read += piece.length) > limit * 2) controller.close();
      else controller.enqueue(piece);
    },
  }, { highWaterMark: 0 });
  return Object.assign(body, { read: 0 });
}

const BODIES = [
  { what: "a form", path: "/games", start: "names=", bytes: 16 * KIB, named: /16 KiB/ },
  {
    what: "a pasted list",
    path: "/decks",
    start: "text=",
    bytes: 6 * MIB + 16 * KIB,
    named: /2 MiB/,
  },
  { what: "a list's file", path: "/decks", part: "file", bytes: 2 * MIB, named: /2 MiB/ },
  { what: "a deck's title", path: "/decks", part: "title", bytes: 16 * KIB, named: /16 KiB/ },
  { what: "an upload", path: "/decks", part: "pictures", bytes: 100 * MIB, named: /100 MiB/ },
];

for (const { what, path, part, start = partHead(part), bytes, named } of BODIES) {
  const headers = part ? MULTIPART : {};

  siteTest(`${what} without a length is read only up to its limit`, async (visitor) => {
    const body = flood(start, bytes);
    refused(await visitor.send(path, { method: "POST", headers, body }), named);
    ok(body.read <= bytes * 1.25);
  });

  Deno.test(`a client that sends ${what} in chunks past its limit receives the 413`, async () => {
    await using site = await serveSite();
    const body = flood(start, bytes);
    const response = await fetch(site.origin + path, { method: "POST", headers, body });
    equal(response.status, 413);
    match(await response.text(), named);
  });
}

Deno.test("a declared length past the limit is refused before any of the body is sent", async () => {
  await using site = await serveSite();
  const asked = [["/games", {}, /16 KiB/], ["/decks", {}, /2 MiB/], [
    "/decks",
    MULTIPART,
    /100 MiB/,
  ]];
  for (const [path, headers, named] of asked) {
    using wire = await Wire.open(site, `POST ${path}`, { ...headers, "content-length": 101 * MIB });
    match(await wire.until(named), /^HTTP\/1.1 413/);
    match(wire.received, named);
  }
});

Deno.test("a short declared length does not let a long chunked body in", async () => {
  await using site = await serveSite();
  using wire = await Wire.open(site, "POST /games", { "content-length": 5, ...CHUNKED });
  await wire.chunk("a".repeat(17 * KIB)).catch(() => {});
  match(await wire.until(/\r\n/), /^HTTP\/1.1 (400|413)/);
});

siteTest("a form may have 16 KiB and no more", async (visitor) => {
  const ofSize = (bytes) => visitor.post("/games", { x: "a".repeat(bytes - 2) });
  equal((await ofSize(16 * KIB)).status, 303);
  refused(await ofSize(16 * KIB + 1), /16 KiB/);
});

const COUNTED = [
  ["a name", 40, "/games", (n) => ({ names: "🐙".repeat(n) }), /40 characters/],
  ["a title", 80, "/decks", (n) => ({ title: "🐙".repeat(n), text: wordList(2) }), /80 characters/],
  ["a side", 300, "/decks", (n) => ({ text: `${wordList(2)}\nx\t${"🐙".repeat(n)}` }), /300 char/],
  ["a list's pairs", 5000, "/decks", (n) => ({ text: wordList(n) }), /5,000 pairs/],
  ["a list's bytes", 2 * MIB, "/decks", (n) => ({ text: wordList(2).padEnd(n) }), /2 MiB/],
];

for (const [what, most, path, fields, named] of COUNTED) {
  siteTest(`${what} may reach ${most} and no more`, async (visitor) => {
    equal((await visitor.post(path, fields(most))).status, 303);
    refused(await visitor.post(path, fields(most + 1)), named);
  });
}

siteTest("a game that is asked for more than 100 pairs is dealt 100", async (visitor) => {
  equal((await visitor.deal({ mode: "custom", pairs: 101 })).pairs.length, 100);
});

siteTest("an upload may hold 200 pictures and no more", async (visitor) => {
  const form = await pictureForm(["red", "blue"]);
  const add = () => form.append("pictures", new File(["no picture"], "a.png"));
  Array.from({ length: 198 }, add);
  equal((await visitor.post("/decks", form)).status, 303);
  add();
  refused(await visitor.post("/decks", form), /200 pictures/);
});

siteTest("a picture past 25 MiB or 110 megapixels is refused by name", async (visitor) => {
  const create = { width: 8, height: 8, channels: 3, background: "red" };
  const vast = await sharp({ create }).jpeg().toBuffer();
  const frame = vast.indexOf(Uint8Array.of(0xff, 0xc0));
  for (const side of [5, 7]) vast.writeUInt16BE(10_490, frame + side);
  for (
    const [bytes, named] of [[new Uint8Array(25 * MIB + 1), /25 MiB/], [vast, /JPEG 110/]]
  ) {
    const form = await pictureForm(["red"]);
    form.append("pictures", new File([bytes], "big.jpg"));
    refused(await visitor.post("/decks", form), named);
  }
});

const SLOW_BODIES = {
  stalls: () => new Promise(() => {}),
  trickles: () => new Promise((resolve) => setTimeout(resolve, 2)),
};

for (const [behaviour, wait] of Object.entries(SLOW_BODIES)) {
  siteTest(
    `an upload that ${behaviour} gives up its place among its address's uploads`,
    async (visitor) => {
      const reading = new Set();
      const slow = (headers, slot) => {
        const pull = async (controller) => {
          if (reading.has(slot)) await wait();
          controller.enqueue(encoded(reading.has(slot) ? "a" : partHead("file")));
          reading.add(slot);
        };
        const body = new ReadableStream({ pull }, { highWaterMark: 0 });
        return visitor.send("/decks", { method: "POST", headers, body });
      };
      const usual = BODY_TIMEOUT.milliseconds;
      BODY_TIMEOUT.milliseconds = 100;
      const held = [MULTIPART, {}, { "content-length": "9999" }, MULTIPART].map(slow);
      while (reading.size < held.length) await settled();
      BODY_TIMEOUT.milliseconds = usual;
      const answers = await Promise.all([...held, visitor.post("/decks", { text: wordList(2) })]);
      deepEqual(answers.map(({ status }) => status), [422, 422, 422, 422, 303]);
    },
  );
}
