import { isArtDeck } from "@/decks/art.ts";
import { type Deck, MEDIA, mediaIn, type MediumKind } from "@/decks/deck.ts";
import type { Package } from "@/decks/import/imported.ts";
import { libraryPng } from "@/decks/library.ts";
import type { Medium } from "@/decks/media.ts";
import { packageOf } from "@/decks/packing.ts";
import type { Face } from "@/game/game.ts";
import { DAY } from "@/lib/days.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { indexMedia } from "./deck_index.ts";

/** A sound as base64, with its media type. */
export interface StoredSound {
  type: string;
  base64: string;
}

/** Pictures as base64 WebP, by the deck's id and the picture's number. */
export const PICTURES: Kind<string> = { name: "pictures", ...YEARLY, grace: 30 * DAY };

/** Sounds, by the deck's id and the sound's number. */
export const SOUNDS: Kind<StoredSound> = { name: "sounds", ...YEARLY, grace: 30 * DAY };

/**
 * Stores those media that a deck has numbered and not yet stored, one at a time to keep commits small.
 * Each is counted in its owner's index by the same commit, so an interrupted upload is charged once
 * and can be found for erasing.
 */
export async function addMedia(store: Store, deck: Deck, media: readonly Medium[]): Promise<void> {
  for (const { kind, hash, type, bytes } of media) {
    const ids = [deck.id, deck.media[hash]];
    if (await store.has(kindOf(kind), ids)) continue;
    const base64 = (await bytes()).toBase64();
    await store.change(async (draft) => {
      if (await draft.read(kindOf(kind), ids)) return;
      draft.put(kindOf(kind), ids, kind === "sound" ? { type, base64 } : base64);
      await indexMedia(draft, deck, base64.length);
    });
  }
}

/** Keeps a deck's media for another year. */
export async function renewMedia(store: Store, { id, pairs }: Deck): Promise<void> {
  for (const kind of MEDIA) {
    for (const number of mediaIn(pairs, kind)) await store.renew(kindOf(kind), [id, number]);
  }
}

/** Reads a picture as base64, and keeps it for another year. */
export function usePicture(
  store: Store,
  deck: string,
  number: string,
): Promise<string | undefined> {
  return store.use(PICTURES, [deck, number]);
}

/** Reads a sound, and keeps it for another year. */
export function useSound(
  store: Store,
  deck: string,
  number: string,
): Promise<StoredSound | undefined> {
  return store.use(SOUNDS, [deck, number]);
}

/**
 * Returns a deck as a package, each of whose files is read only when it is asked for. `folder` goes
 * before the files' names, to keep those of several decks apart.
 */
export function packed(store: Store, deck: Deck, folder: string = ""): Package {
  return packageOf(deck, (kind, number) => {
    const ending = kind === "sound" ? "audio" : isArtDeck(deck.id) ? "png" : "webp";
    return {
      name: `${folder}${number}.${ending}`,
      bytes: () => bytesOf(store, deck, kind, number),
    };
  });
}

function kindOf(medium: MediumKind): Kind<unknown> {
  return (medium === "sound" ? SOUNDS : PICTURES) as Kind<unknown>;
}

async function bytesOf(
  store: Store,
  { id }: Deck,
  kind: MediumKind,
  number: string,
): Promise<Uint8Array> {
  if (isArtDeck(id)) return await libraryPng(id, number);
  const base64 = kind === "sound"
    ? (await useSound(store, id, number))?.base64
    : await usePicture(store, id, number);
  return Uint8Array.fromBase64(base64 ?? "");
}

/** Returns the bytes that the pictures and sounds of some faces take, as a copy of them would. */
export async function bytesOfStoredMedia(
  store: Store,
  deck: string,
  faces: readonly Face[],
): Promise<number> {
  const used = (kind: MediumKind) => new Set(faces.flatMap((face) => face[kind] ?? []));
  let bytes = 0;
  for (const number of used("picture")) {
    bytes += (await usePicture(store, deck, number))?.length ?? 0;
  }
  for (const number of used("sound")) {
    bytes += (await useSound(store, deck, number))?.base64.length ?? 0;
  }
  return bytes;
}

/** Stores the pictures and sounds of some faces again, under another id. */
export async function copyMedia(
  store: Store,
  faces: readonly Face[],
  { from, to }: { from: string; to: string },
): Promise<void> {
  for (const medium of MEDIA) {
    const kind = kindOf(medium);
    for (const number of new Set(faces.flatMap((face) => face[medium] ?? []))) {
      const stored = await store.read(kind, [from, number]);
      if (stored) await store.change((draft) => draft.put(kind, [to, number], stored));
    }
  }
}
