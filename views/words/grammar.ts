type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

/** A language's way with numbers, plurals, lists and dates. */
export interface Grammar {
  /** Writes a number with at most one decimal. */
  number(value: number): string;
  /** Writes a number and the form of its noun that goes with it, such as `few` in Polish. */
  count(value: number, one: string, other: string, more?: Forms): string;
  and(items: readonly (string | number)[]): string;
  or(items: readonly (string | number)[]): string;
  /** Writes the UTC day of a moment. */
  date(time: number): string;
}

/** Returns a language's grammar, whose formatters are made on first use as they load slowly. */
export function grammarOf(code: string): Grammar {
  const numbers = once(() => new Intl.NumberFormat(code, { maximumFractionDigits: 1 }));
  const plurals = once(() => new Intl.PluralRules(code));
  const all = once(() => new Intl.ListFormat(code, { type: "conjunction" }));
  const any = once(() => new Intl.ListFormat(code, { type: "disjunction" }));
  const dates = once(() => new Intl.DateTimeFormat(code, { dateStyle: "medium", timeZone: "UTC" }));
  const forms = new Map<number, Intl.LDMLPluralRule>();
  return {
    number: (value) => numbers().format(value),
    count(value: number, one: string, other: string, more?: Forms): string {
      if (!forms.has(value)) forms.set(value, plurals().select(value));
      const form = forms.get(value)!;
      return `${value} ${more?.[form] ?? (form === "one" ? one : other)}`;
    },
    and: (items) => all().format(items.map(String)),
    or: (items) => any().format(items.map(String)),
    date: (time) => dates().format(time),
  };
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => made ??= make();
}
