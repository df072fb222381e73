import { LRUCache } from "lru-cache";
import { usePicture } from "@/features/decks/media.ts";
import { SingleFlight } from "@/lib/single_flight.ts";
import { compressed } from "@/routes/middleware/compress.ts";
import type { Store } from "@/store/store.ts";
import { pictureSheet, webpAddress } from "@/views/sheet.ts";

/** The stylesheet of one picture, as it is and compressed. */
export type Sheet = Record<"plain" | "gzip", Uint8Array<ArrayBuffer>>;

const MAX_BYTES = 24 * 1024 * 1024;

/** The sheets of the pictures in play, each read and compressed once for a whole class. */
export class PictureSheets {
  readonly #store: Store;
  readonly #cache = new LRUCache<string, Sheet>({ maxSize: MAX_BYTES });
  readonly #flights = new SingleFlight<Sheet | undefined>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Returns a picture's sheet, which cannot be stale because a number is never given out again. */
  of(deck: string, number: string): Promise<Sheet | undefined> {
    const name = `${deck} ${number}`;
    return this.#flights.join(name, async () => {
      const sheet = this.#cache.get(name) ?? await this.#made(deck, number);
      if (sheet) this.#cache.set(name, sheet, { size: sheet.plain.length + sheet.gzip.length });
      return sheet;
    });
  }

  async #made(deck: string, number: string): Promise<Sheet | undefined> {
    const picture = await usePicture(this.#store, deck, number);
    if (!picture) return;
    const plain = new TextEncoder().encode(pictureSheet([[number, webpAddress(picture)]]));
    return { plain, gzip: compressed(plain, "gzip", 1) };
  }
}
