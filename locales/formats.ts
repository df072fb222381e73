/** A language's formatters for numbers, dates, lists and the names of languages. */
export interface Formats {
  /** Writes a number with at most one decimal. */
  number(value: number): string;
  /** Writes the UTC day of a moment. */
  date(milliseconds: number): string;
  /** Names the language that a tag stands for. */
  languageName(tag: string): string;
  and(items: readonly (string | number)[]): string;
  or(items: readonly (string | number)[]): string;
}

/** Returns a language's formats, each made on first use as they load slowly. */
export function formatsOf(code: string): Formats {
  const numbers = once(() => new Intl.NumberFormat(code, { maximumFractionDigits: 1 }));
  const dates = once(() => new Intl.DateTimeFormat(code, { dateStyle: "medium", timeZone: "UTC" }));
  const all = once(() => new Intl.ListFormat(code, { type: "conjunction" }));
  const any = once(() => new Intl.ListFormat(code, { type: "disjunction" }));
  const languages = once(() =>
    new Intl.DisplayNames(code, { type: "language", languageDisplay: "standard" })
  );
  return {
    number: (value) => numbers().format(value),
    date: (milliseconds) => dates().format(milliseconds),
    languageName: (tag) => languages().of(tag)!.replace(/^./, (first) => first.toUpperCase()),
    and: (items) => all().format(items.map(String)),
    or: (items) => any().format(items.map(String)),
  };
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => made ??= make();
}
