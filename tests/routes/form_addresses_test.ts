import { equal } from "node:assert/strict";
import { germanList, makeClass, setWords } from "@/tests/support/classroom.ts";
import { siteTest } from "@/tests/support/site.ts";

siteTest("a GET of the address that a refused form leaves leads back to its page", async (ann) => {
  const [game, schoolClass] = [(await ann.deal()).path, (await makeClass(ann, "Mia")).path];
  const deck = await ann.create("/decks", { text: germanList(4) });
  const assignment = await setWords(ann, germanList(4));
  const pages = {
    "/games": "/new",
    [`${game}/flips`]: game,
    [`${deck}/pairs`]: deck,
    [`${deck}/sheets/`]: deck,
    [`${assignment}/settings`]: assignment,
    [`${assignment}/retakes`]: assignment,
    [`${schoolClass}/members`]: schoolClass,
    "/learn/food/games?words=es": "/learn/food?words=es",
    "/me/devices/deletion": "/me/device",
  };
  for (const [address, page] of Object.entries(pages)) {
    equal((await ann.get(address)).headers.get("location"), page, address);
  }
  equal((await ann.get(`${game}/nothing`)).status, 404);
});
