import { deepEqual, equal, rejects } from "node:assert/strict";
import { COMMIT_LIMITS } from "@/store/draft.ts";
import { storeTest } from "@/tests/support/site.ts";

const NOTES = { name: "notes", kept: () => 60_000 };
const ids = (count) => Array.from({ length: count }, (_, at) => [String(at)]);

storeTest("a change reads its own writes and removals", async (_, { store }) => {
  const increment = async (draft) =>
    draft.put(NOTES, ["n"], (await draft.read(NOTES, ["n"]) ?? 0) + 1);
  await store.change(async (draft) => {
    await increment(draft);
    await increment(draft);
  });
  equal(await store.read(NOTES, ["n"]), 2);
  const gone = await store.change((
    draft,
  ) => (draft.remove(NOTES, ["n"]), draft.read(NOTES, ["n"])));
  deepEqual([gone, await store.read(NOTES, ["n"])], [undefined, undefined]);
});

storeTest(
  "a change at every limit is committed, and one past any is refused",
  async (_, { store }) => {
    const { reads, writes, largest, otherBytes } = COMMIT_LIMITS;
    const change = (read, written, long, length = 64_000) =>
      store.change(async (draft) => {
        for (const id of ids(read)) await draft.read(NOTES, id);
        for (const [at, id] of ids(written).entries()) {
          draft.put(NOTES, id, "a".repeat(at < long ? length : otherBytes / writes - 30));
        }
      });
    await change(reads, writes, largest);
    await change(reads, writes, largest, 200_000);
    equal((await store.list(NOTES, [])).length, writes);
    await rejects(change(reads + 1, 1, 0), RangeError);
    await rejects(change(0, writes + 1, 0), RangeError);
    await rejects(change(0, writes, largest + 1), RangeError);
  },
);
