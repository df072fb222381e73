import type { SkippedFile } from "../../decks/deck.ts";
import { PICTURE_LIMITS } from "../../decks/picture.ts";
import type { Translator } from "../../locales/locales.ts";
import { isolated } from "../parts/face.tsx";

/** Names a file that could not be used, the cause, and what to do. */
export function skippedLine({ name, cause }: SkippedFile, t: Translator): string {
  const most = cause === "too-large" ? PICTURE_LIMITS.bytes / 2 ** 20 : PICTURE_LIMITS.pixels / 1e6;
  return `${isolated(name)}: ${t(`decks.skipped.${cause}`, { most })}`;
}
