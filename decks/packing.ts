import { tidy } from "@/game/text.ts";
import {
  type Deck,
  DECK_LIMITS,
  isBlank,
  type MediumKind,
  type Side,
  type Sides,
  type SkippedFile,
} from "./deck.ts";
import type { Package, PackedFile, PackedSide } from "./import/imported.ts";
import { LIST_LIMITS } from "./list/reading.ts";
import { isLongerThan } from "./list/text.ts";
import { type Medium, mediumFrom } from "./media.ts";

/** The pairs of a package with their media checked, and what had to be left out. */
export interface Unpacked<M = Medium> {
  pairs: Sides<M>[];
  skipped: SkippedFile[];
  unusable: number;
}

/** Returns the file of one of a deck's pictures or sounds. */
export type FileOf = (kind: MediumKind, number: string) => PackedFile;

/**
 * Validates a package's media one at a time. A pair is dropped only if one of its sides ends up
 * empty.
 */
export async function unpacked(pack: Package): Promise<Unpacked> {
  const [pairs, skipped]: [Sides<Medium>[], SkippedFile[]] = [[], []];
  const [picture, sound] = [checker("picture", skipped), checker("sound", skipped)];
  const checked = async (side: PackedSide): Promise<Side<Medium>> => ({
    text: tidy(side.text ?? ""),
    picture: await picture(side.picture),
    name: [...tidy(side.name ?? "")].slice(0, DECK_LIMITS.caption).join(""),
    sound: await sound(side.sound),
  });
  for (const { front, back } of pack.pairs) {
    const pair = { front: await checked(front), back: back && await checked(back) };
    if (isUsable(pair.front) && isUsable(pair.back ?? pair.front)) pairs.push(pair);
  }
  return { pairs, skipped, unusable: pack.unusable + pack.pairs.length - pairs.length };
}

/** Returns a deck as a package, from which the same deck can be made again. */
export function packageOf(deck: Deck, fileOf: FileOf): Package {
  const files = new Map<string, PackedFile>();
  const file = (kind: MediumKind, number?: string) => {
    if (number && !files.has(number)) files.set(number, fileOf(kind, number));
    return files.get(number ?? "");
  };
  const packed = ({ text, picture, name, sound }: Side): PackedSide => {
    return { text, picture: file("picture", picture), name, sound: file("sound", sound) };
  };
  const { title, languages, listening, matchCaptions } = deck;
  const pairs = deck.pairs.map(({ front, back }) => ({
    front: packed(front),
    back: back && packed(back),
  }));
  return { title, languages, listening, matchCaptions, pairs, unusable: 0 };
}

function isUsable(side: Side<Medium>): boolean {
  return !isBlank(side) && !isLongerThan(side.text ?? "", LIST_LIMITS.side);
}

// Only the first file past a deck's limit is reported.
function checker(
  kind: MediumKind,
  skipped: SkippedFile[],
): (file?: PackedFile) => Promise<Medium | undefined> {
  const seen = new Map<string, Medium | undefined>();
  return async (file) => {
    if (!file || seen.has(file.name)) return file && seen.get(file.name);
    if (seen.size > DECK_LIMITS[kind]) return;
    const isFull = seen.size === DECK_LIMITS[kind];
    const made = isFull ? { cause: "too-many" as const } : await mediumFrom(kind, file);
    if ("cause" in made) skipped.push({ ...made, name: tidy(file.name.slice(-100)) });
    seen.set(file.name, "cause" in made ? undefined : made);
    return seen.get(file.name);
  };
}
