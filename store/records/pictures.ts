import { DAY } from "../../game/days.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/** Pictures as base64 WebP, by the deck's id and the picture's number. */
export const PICTURES: Kind<string> = { name: "pictures", ...YEARLY, grace: 30 * DAY };

/** Stores a new deck's pictures, numbered from 1, one at a time to stay within a commit's size. */
export async function addPictures(store: Store, deck: string, files: Uint8Array[]): Promise<void> {
  for (const [index, bytes] of files.entries()) {
    await store.change((draft) => draft.put(PICTURES, [deck, `${index + 1}`], bytes.toBase64()));
  }
}

/** Reads a picture as base64, and keeps it for another year. */
export function usePicture(
  store: Store,
  deck: string,
  number: number | string,
): Promise<string | undefined> {
  return store.use(PICTURES, [deck, `${number}`]);
}
