import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { FakeClock, settled } from "@/tests/support/fakes.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { BACKENDS } from "@/tests/support/site.ts";

const { now } = new FakeClock();
const expires = now() + 60_000;
const put = (key, text) => ({ key, content: { text, expires } });
const names = (entries) => entries.map(({ key }) => key.slice(1).join("/"));
const [A, B] = [["things", "a"], ["things", "b"]];

function backendTest(name, test) {
  for (const [kind, open] of Object.entries(BACKENDS)) {
    Deno.test(`${name} (${kind})`, async () => {
      const backend = await open(now);
      try {
        await test(backend);
      } finally {
        await backend.close();
      }
    });
  }
}

backendTest("a key gives back what was written, until it is removed", async (backend) => {
  equal(await backend.get(A), undefined);
  await backend.commit([], [put(A, "🐙 ünï")]);
  const { key, text, expires: until } = await backend.get(A);
  deepEqual([key, text, until], [A, "🐙 ünï", expires]);
  await backend.commit([], [{ key: A }]);
  equal(await backend.get(A), undefined);
});

backendTest("a list holds its prefix's keys alone, in pages both ways", async (backend) => {
  const inside = ["a/1", "a/2", "b/1", "c/1", "c/10"];
  const outside = [["thing", "a"], ["things-too", "a"], ["things0", "a"], ["thingsa", "a"]];
  const keys = [...outside, ...inside.toReversed().map((name) => ["things", ...name.split("/")])];
  await backend.commit([], keys.map((key) => put(key, "")));
  for (const reverse of [false, true]) {
    const pages = [];
    for (let page = 0; page < 4; page++) {
      const after = pages.flat().at(-1)?.key;
      pages.push(await backend.list(["things"], { limit: 2, reverse, after }));
    }
    deepEqual(pages.map((page) => page.length), [2, 2, 1, 0]);
    deepEqual(names(pages.flat()), reverse ? inside.toReversed() : inside);
  }
  deepEqual(names(await backend.list(A, { limit: 9 })), ["a/1", "a/2"]);
});

backendTest("a list with no prefix holds every record once, and nothing else", async (backend) => {
  const keys = ["a", "m", "pb", "q", "s", "z"].map((kind) => [kind, "1"]);
  for (const key of keys) await backend.commit([], [put(key, "x".repeat(200_000))]);
  const listed = [];
  for (let page = 0; page < 4; page++) {
    listed.push(...await backend.list([], { limit: 2, after: listed.at(-1)?.key }));
  }
  deepEqual(listed.map(({ key }) => key), keys);
});

backendTest("a peek gives the version and the expiry that a read does", async (backend) => {
  equal(await backend.peek(A), undefined);
  for (const text of ["short", "long".repeat(50_000)]) {
    await backend.commit([], [put(A, text)]);
    const [head, entry] = [await backend.peek(A), await backend.get(A)];
    deepEqual([head.version, head.expires], [entry.version, expires]);
  }
});

backendTest("a commit writes everything if its checks hold, else nothing", async (backend) => {
  ok(await backend.commit([{ key: A }], [put(A, "first")]));
  const first = await backend.get(A);
  ok(await backend.commit([first, { key: B }], [put(A, "second")]));
  notEqual((await backend.get(A)).version, first.version);
  for (const check of [first, { key: A }]) {
    equal(await backend.commit([{ key: B }, check], [put(B, "lost"), put(A, "lost")]), false);
  }
  deepEqual([(await backend.get(A)).text, await backend.get(B)], ["second", undefined]);
});

backendTest("a key that is removed and made again fails an old check", async (backend) => {
  await backend.commit([], [put(A, "same")]);
  const old = await backend.get(A);
  await backend.commit([], [{ key: A }]);
  await backend.commit([], [put(A, "same")]);
  equal(await backend.commit([old], [put(A, "lost")]), false);
});

backendTest("of commits at once on one version, exactly one applies", async (backend) => {
  const tries = Array.from(
    { length: 20 },
    (_, n) => backend.commit([{ key: A }], [put(A, `${n}`)]),
  );
  const applied = await Promise.all(tries);
  equal(applied.filter(Boolean).length, 1);
  equal((await backend.get(A)).text, String(applied.indexOf(true)));
});

backendTest("a watch tells of writes and removals until it is ended", async (backend) => {
  let seen, calls = 0;
  const end = backend.watch(A, async () => (calls++, seen = (await backend.get(A))?.text));
  for (const write of [put(A, "one"), { key: A }, put(A, "two")]) {
    await backend.commit([], [write]);
    while (seen !== write.content?.text) await settled();
  }
  end();
  await settled();
  const before = calls;
  await backend.commit([], [put(A, "three")]);
  await settled();
  equal(calls, before);
});

backendTest("a text comes back whole at any size up to several MB", async (backend) => {
  const sizes = [0, 64_999, 65_000, 65_001, 65_536, 130_000, 650_001];
  for (const text of [...sizes.map((size) => "x".repeat(size)), "🐙é字".repeat(600_000)]) {
    ok(await backend.commit([await backend.get(A) ?? { key: A }], [put(A, text)]));
    ok((await backend.get(A)).text === text);
    ok((await backend.list(["things"], { limit: 1 }))[0].text === text);
  }
});

backendTest("a long text is never read half replaced", async (backend) => {
  await backend.commit([], [put(A, "0".repeat(200_000))]);
  let writing = true;
  const read = async () => {
    for (; writing; await settled()) {
      const { text } = await backend.get(A);
      ok(text === text[0].repeat(200_000));
    }
  };
  const readers = Promise.all([read(), read(), read()]);
  for (const digit of "123456789") {
    ok(await backend.commit([await backend.get(A)], [put(A, digit.repeat(200_000))]));
  }
  writing = false;
  await readers;
});

for (const [kind, open] of Object.entries(BACKENDS)) {
  Deno.test(`what was committed is there when the file is opened again (${kind})`, async () => {
    using folder = scratch();
    const first = await open(now, folder.path("file"));
    await first.commit([], [put(A, "kept")]);
    await first.close();
    const second = await open(now, folder.path("file"));
    equal((await second.get(A)).text, "kept");
    await second.close();
  });
}
