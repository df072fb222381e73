import type { SkippedFile } from "../../decks/deck.ts";
import { PICTURE_LIMITS } from "../../decks/picture.ts";
import { isolated } from "../parts/face.tsx";
import type { Words } from "../words/languages.ts";

/** Names a file that could not be used, the cause, and what to do. */
export function skippedLine({ name, cause }: SkippedFile, { decks }: Words): string {
  const limit = cause === "too-large"
    ? PICTURE_LIMITS.bytes / 2 ** 20
    : PICTURE_LIMITS.pixels / 1e6;
  return `${isolated(name)}: ${decks.skipped[cause](limit)}`;
}
