import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { readDeck } from "@/features/decks/records.ts";
import { SingleFlight } from "@/lib/single_flight.ts";
import { counted } from "@/tests/support/counted.ts";
import { dealFrom, textsOf } from "@/tests/support/decks.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { wordList } from "@/tests/support/samples.ts";
import { openSite, storeTest } from "@/tests/support/site.ts";

storeTest("a class that starts a long deck two days on renews it once", async (teacher, site) => {
  const deck = await teacher.create("/decks", { text: wordList(5000) });
  site.clock.advance(2 * DAY);
  const { reads, writes } = counted(site.backend);
  const deal = () => Promise.all(Array.from({ length: 60 }, () => dealFrom(site.visitor(), deck)));
  await deal();
  deepEqual([writes("decks"), writes("sources"), reads("sources")], [1, 0, 0]);
  ok(reads("decks") <= 3, `${reads("decks")} reads`);
  await dealFrom(teacher, deck);
  const before = reads("decks");
  await deal();
  deepEqual([writes("decks"), reads("decks")], [1, before]);
});

storeTest("a shared deck is never stale, and nobody can change it", async (owner, site) => {
  await using other = await openSite({ backend: site.backend, clock: site.clock });
  const deck = await owner.create("/decks", { text: wordList(1000) });
  equal((await textsOf(other.visitor(), deck)).length, 1000);
  await owner.create(`${deck}/pairs`, { front: "one", back: "more" });
  equal((await textsOf(other.visitor(), deck)).length, 1001);
  const shared = await readDeck(other.store, deck.split("/")[2]);
  throws(() => shared.pairs[0].front.text = "changed", TypeError);
  site.clock.advance(400 * DAY);
  equal((await other.visitor().get(deck)).status, 404);
});

Deno.test("those who ask during a job share the next one, also if the first fails", async () => {
  const flights = new SingleFlight();
  let runs = 0;
  const job = () => ++runs === 1 ? Promise.reject("first") : Promise.resolve(runs);
  const asked = [1, 2, 3].map(() => flights.join("a", job).catch(String));
  deepEqual([...await Promise.all(asked), await flights.join("a", job)], ["first", 2, 2, 3]);
});
