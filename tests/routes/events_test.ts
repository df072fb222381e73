import { deepEqual, equal, match, ok } from "node:assert/strict";
import { MAX_UNREAD } from "@/routes/live/stream.ts";
import { settled } from "@/tests/support/fakes.ts";
import { follow, seated } from "@/tests/support/room.ts";
import { openSite, siteTest, storeTest } from "@/tests/support/site.ts";

storeTest(
  "a stream sends the board at once, then each pick and the end of each pause",
  async (_, site) => {
    const [ann, ben] = await seated(site, {}, "Ben");
    await using events = await follow(ben);
    equal((await events.next()).phase, "first");
    await ann.pick(ann.pairs[0][0]);
    deepEqual((await events.next()).cards("up"), [ann.pairs[0][0]]);
    await ann.pick(ann.pairs[1][0]);
    equal((await events.next()).phase, "pause");
    site.clock.advance(1000);
    match((await events.next()).line, /Your turn/);
  },
);

siteTest(
  "a watcher on another plane sees both cards of the pause, and no other",
  async (_, site) => {
    const [ann] = await seated(site, { mode: "3d" }, "Ben");
    const shown = await ann.show(0, 1);
    await using events = await follow(await site.visitor().at(ann.path), "?plane=2");
    const event = await events.next();
    deepEqual([event.board("plane"), event.all("[data-picture]").length], ["2", 2]);
    equal(event.says(".strip"), shown.says(".strip"));
  },
);

siteTest("a name stays text in the stream, line breaks included", async (_, site) => {
  const [ann] = await seated(site, {}, "<i>B\n\nevent: x\r\ndata: y");
  await using events = await follow(ann);
  const event = await events.next();
  equal(event.says("[data-seat='2'] span"), "<i>B event: x data: y");
  match(event.raw, /^data: [^\r\n]*\n\n$/);
});

siteTest("a reader that has stalled is dropped", async (_, site) => {
  const [ann] = await seated(site, { pairs: 30 }, "Ben");
  await using events = await follow(ann);
  await ann.clear();
  let buffered = 0;
  while (await events.next()) buffered++;
  equal(buffered, MAX_UNREAD);
});

storeTest("the last stream to close takes its watch and timers with it", async (_, site) => {
  const [ann, ben] = await seated(site, {}, "Ben");
  const [watch, open] = [site.backend.watch.bind(site.backend), new Set()];
  site.backend.watch = (key, changed) => {
    const stop = watch(key, changed);
    open.add(stop);
    return () => (open.delete(stop), stop());
  };
  await ann.show(0, 1);
  {
    await using one = await follow(ann), other = await follow(ben);
    await Promise.all([one.next(), other.next()]);
    deepEqual([open.size, site.clock.timers.size], [1, 2]);
  }
  await settled();
  deepEqual([open.size, site.clock.timers.size], [0, 0]);
});

siteTest("a quiet stream is kept alive, and all end when the server stops", async (_, site) => {
  await using events = await follow((await seated(site, {}, "Ben"))[0]);
  await events.next();
  site.clock.advance(25_000);
  equal((await events.next()).raw, ":\n\n");
  site.closing.abort();
  equal(await events.next(), undefined);
});

storeTest(
  "a room works with its players on two instances that share one store",
  async (_, site) => {
    await using other = await openSite({ backend: site.backend, clock: site.clock, seed: 2 });
    const [ann] = await seated(site, {});
    const ben = await other.visitor().at(ann.path);
    await ben.act("seats", { name: "Ben" });
    await ann.miss();
    await using events = await follow(ann);
    await events.next();
    await ben.pick(5);
    deepEqual((await events.next()).cards("up"), [5]);
  },
);

siteTest("without a script a room has a button that fetches the news", async (_, site) => {
  const [ann, ben] = await seated(site, {}, "Ben");
  equal((await ben.page()).one("form.without-script").getAttribute("action"), `${ann.path}/ticks`);
  ok((await site.visitor().get(ann.path)).one(`a.without-script[href="${ann.path}"]`));
});

siteTest("an event that cannot be drawn ends its own stream and no other", async (_, site) => {
  const [ann] = await seated(site, {});
  await using sound = await follow(ann);
  await sound.next();
  const tooLongForQr = await ann.visitor.open(`http://${"a".repeat(4000)}${ann.path}/events`);
  equal(await tooLongForQr.text(), "");
  match(site.logged.join(), /could not be drawn/);
  await ann.act("seats", { name: "Anna" });
  match((await sound.next()).text, /Anna/);
});
