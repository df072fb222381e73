import { equal, ok } from "node:assert/strict";
import { KvWatch, POLL_MS } from "@/store/backends/kv_watch.ts";
import { FakeClock, settled } from "@/tests/support/fakes.ts";

const HOUR = 60 * 60 * 1000;

/** Watches a key of a KV that counts its reads, and whose watch may miss writes or break. */
function watching() {
  const [clock, state] = [new FakeClock(), { stamp: "1", reads: 0, told: 0, watches: 0 }];
  const entry = () => ({ versionstamp: state.stamp });
  const kv = {
    get: () => (state.reads++, Promise.resolve(entry())),
    watch: () =>
      new ReadableStream({
        start: (stream) => (state.watches++, (state.stream = stream).enqueue([entry()])),
      }),
  };
  const watch = new KvWatch(kv, ["a"], () => state.told++, { missedAt: -Infinity }, clock);
  const pass = async (milliseconds) => {
    for (const end = clock.time + milliseconds; await settled(), clock.time < end;) {
      clock.advance(Math.min(end, ...[...clock.timers].map(({ at }) => at)) - clock.time);
    }
  };
  return { state, clock, pass, entry, [Symbol.dispose]: () => watch.end() };
}

Deno.test("a room that is left open on KV costs a read in five minutes", async () => {
  using room = watching();
  await room.pass(HOUR);
  ok(room.state.reads <= 20, `${room.state.reads} reads`);
  room.state.stamp = "2";
  room.state.stream.enqueue([room.entry()]);
  await room.pass(HOUR);
  ok(room.state.reads <= 40, `${room.state.reads} reads`);
  equal(room.state.told, 2);
});

Deno.test("once a watch has missed a write, the key is read every two seconds", async () => {
  using room = watching();
  await room.pass(HOUR);
  room.state.stamp = "2";
  await room.pass(POLL_MS.idle + 60_000);
  equal(room.state.told, 2);
  room.state.stamp = "3";
  await room.pass(POLL_MS.first);
  equal(room.state.told, 3);
});

Deno.test("a watch that breaks is opened again, and an ended one leaves no timer", async () => {
  const room = watching();
  await room.pass(HOUR);
  room.state.stream.error(new Error("broken"));
  await room.pass(POLL_MS.first);
  equal(room.state.watches, 2);
  room[Symbol.dispose]();
  await settled();
  equal(room.clock.timers.size, 0);
});
