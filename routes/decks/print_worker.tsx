import { serveJobs } from "../../decks/apart/thread.ts";
import type { Deck } from "../../decks/deck.ts";
import { type Language, translatorFor } from "../../locales/locales.ts";
import { PrintPage } from "../../views/decks/print.tsx";
import type { Viewer } from "../../views/viewer.ts";

/** A viewer as plain data, which can pass between threads. */
export type PlainViewer = Omit<Viewer, "t" | "press"> & { language: Language; press: string };

/** What the printing thread can be asked to do. */
export type PrintJobs = { print: typeof print };

async function print(deck: Deck, { language, press, ...rest }: PlainViewer): Promise<Uint8Array> {
  const viewer = { ...rest, t: await translatorFor(language), press: () => press };
  return new TextEncoder().encode(String(<PrintPage viewer={viewer} deck={deck} />));
}

serveJobs({ print });
