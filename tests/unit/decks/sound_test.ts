import { deepEqual, equal } from "node:assert/strict";
import { cardSound, SOUND_LIMITS } from "@/decks/sound.ts";
import { medium, wav } from "@/tests/support/files.ts";
import { joined } from "@/tests/support/zipped.ts";

async function verdict(bytes: Uint8Array): Promise<string> {
  const sound = await cardSound(bytes);
  return "refused" in sound ? sound.refused : sound.type;
}

const TYPES = {
  "tone.mp3": "audio/mpeg",
  "tone.m4a": "audio/mp4",
  "recorded.mp4": "audio/mp4",
  "tone.ogg": "audio/ogg",
  "tone.opus": "audio/ogg",
};

for (const [name, type] of Object.entries(TYPES)) {
  Deno.test(`${name} is kept as it is, and served as ${type}`, async () => {
    deepEqual(await cardSound(medium(name)), { bytes: medium(name), type });
  });
}

Deno.test("a sound may last 30 seconds, and no longer", async () => {
  equal(await verdict(wav(30)), "audio/wav");
  equal(await verdict(wav(31)), "sound-too-long");
  equal(await verdict(medium("long.ogg")), "sound-too-long");
});

Deno.test("a sound past 3 MiB is too large", async () => {
  equal(await verdict(joined([wav(1), new Uint8Array(SOUND_LIMITS.bytes)])), "sound-too-large");
});

Deno.test("a film, a picture or a page is not a sound", async () => {
  for (const file of [medium("film.mp4"), medium("halves.heic"), joined(["<p>"]), joined([])]) {
    equal(await verdict(file), "not-a-sound");
  }
});

Deno.test("a sound with only its first bytes is damaged", async () => {
  for (const file of [wav(0), joined(["ID3 and no more"]), medium("tone.m4a").slice(0, 100)]) {
    equal(await verdict(file), "damaged");
  }
});
