/** The languages that the editor offers for a side, which devices commonly have a voice for. */
export const SIDE_LANGUAGES: readonly string[] = (
  "ar bg bn ca cs cy da de el en en-GB es es-MX et eu fa fi fr ga he hi hr hu id is it ja ko la " +
  "lt lv ms nb nl pl pt pt-PT ro ru sk sl sr sv sw ta th tr uk ur vi zh zh-TW"
).split(" ");

const NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Spells a language's tag in the standard way, if it names a language. */
export function knownLanguage(tag: string | undefined): string | undefined {
  try {
    const { baseName, language } = new Intl.Locale(tag?.trim().replaceAll("_", "-") ?? "");
    return NAMES.of(language) ? baseName : undefined;
  } catch {
    return undefined;
  }
}

/** The languages of a pair's sides, as far as they are known. */
interface SideLanguages {
  front?: string;
  back?: string;
}

/** Tells whether two lists have their languages the other way round. */
export function areReversed(one: SideLanguages = {}, other: SideLanguages = {}): boolean {
  const same = (a?: string, b?: string) => a !== undefined && a.split("-")[0] === b?.split("-")[0];
  const crossed = same(one.front, other.back) || same(one.back, other.front);
  return crossed && !same(one.front, other.front) && !same(one.back, other.back);
}
