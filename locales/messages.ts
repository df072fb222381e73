import english from "./en.json" with { type: "json" };

/** A language's file: ICU messages, in groups that may hold further groups. */
export interface Catalogue {
  [name: string]: string | Catalogue;
}

type KeysOf<Group> = {
  [Name in keyof Group & string]: Group[Name] extends string ? Name
    : `${Name}.${KeysOf<Group[Name]>}`;
}[keyof Group & string];

type GroupsOf<Key> = Key extends `${infer First}.${infer Rest}`
  ? First | `${First}.${GroupsOf<Rest>}`
  : never;

/** The dotted path of a message in the English file, such as `game.pairs`. */
export type MessageKey = KeysOf<typeof english>;

/** The dotted path of a group of messages, such as `preferences.themes`. */
export type MessageGroup = GroupsOf<MessageKey>;

/** Every message in English, which stands in for any that a language lacks. */
export const ENGLISH: ReadonlyMap<string, string> = new Map(flattened(english));

/** Lists a catalogue's messages, each with its dotted path. */
export function flattened(catalogue: Catalogue, prefix: string = ""): [string, string][] {
  return Object.entries(catalogue).flatMap(([name, entry]): [string, string][] =>
    typeof entry === "string" ? [[prefix + name, entry]] : flattened(entry, `${prefix}${name}.`)
  );
}

/** Returns the keys of a group's messages by their names in it, in the English file's order. */
export function messagesIn(group: MessageGroup): Map<string, MessageKey> {
  const keys = [...ENGLISH.keys()].filter((key) => key.startsWith(`${group}.`));
  return new Map(keys.map((key) => [key.slice(group.length + 1), key as MessageKey]));
}
