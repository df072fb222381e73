import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import sharp from "sharp";
import { Abandoned, Thread } from "../../decks/apart/thread.ts";
import { firstPass } from "../../decks/interlaced.ts";
import { cardHere, cardPicture } from "../../decks/picture.ts";
import { canvas } from "../support/heavy.ts";

const JOBS = `import { serveJobs } from "${import.meta.resolve("../../decks/apart/thread.ts")}";
  serveJobs({
    twice: (n) => n * 2,
    fail: () => { throw new RangeError("no"); },
    die: () => new Promise(() => setTimeout(() => { throw new Error("dead"); })),
  });`;

Deno.test("a thread answers jobs and their errors, and is replaced if it dies", async () => {
  const thread = new Thread(new URL(`data:text/javascript,${encodeURIComponent(JOBS)}`));
  deepEqual(await Promise.all([1, 2].map((n) => thread.run("twice", [n]))), [2, 4]);
  await rejects(thread.run("fail", []), RangeError);
  await rejects(thread.run("die", []), Abandoned);
  equal(await thread.run("twice", [3]), 6);
});

Deno.test("the first pass of an interlaced PNG is every eighth pixel, in any kind of colour", async () => {
  const raw = { width: 43, height: 21, channels: 4 };
  const source = () => sharp(Uint8Array.from({ length: 43 * 21 * 4 }, (_, n) => n * 37), { raw });
  const kinds = [
    source().png({ progressive: true }),
    source().removeAlpha().toColourspace("rgb16").png({ progressive: true }),
    source().toColourspace("b-w").png({ progressive: true }),
    source().png({ progressive: true, colours: 4 }),
  ];
  const pixels = (png) => sharp(png).toColourspace("srgb").ensureAlpha().raw().toBuffer();
  for (const png of await Promise.all(kinds.map((kind) => kind.toBuffer()))) {
    const isKept = (_, n) => (n >> 2) % 43 % 8 === 0 && Math.floor((n >> 2) / 43) % 8 === 0;
    deepEqual([...await pixels(await firstPass(png))], [...await pixels(png)].filter(isKept));
  }
});

Deno.test("a picture that is decoded in a process of its own gives the same card", async () => {
  const jpeg = await (await canvas(5000, 4000)).jpeg({ progressive: true }).toBuffer();
  const spawned = [];
  const { Command } = Deno;
  Deno.Command = class extends Command {
    spawn() {
      return (spawned.push(super.spawn()), spawned.at(-1));
    }
  };
  const card = await cardPicture(jpeg).finally(() => Deno.Command = Command);
  ok(spawned.length === 1 && (await spawned[0].status).success);
  deepEqual(card, await cardHere(jpeg));
});
