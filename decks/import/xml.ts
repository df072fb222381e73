import { Parser } from "htmlparser2";
import { Refused } from "./refusal.ts";
import type { Zip } from "./zip.ts";

/** An element, with no namespace prefix on its name or its attributes' names. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

/**
 * Callbacks by element name: for when an element opens, or for the whole element once it has
 * closed.
 */
export interface Visitors {
  opened?: Record<string, (attributes: Element["attributes"]) => void>;
  whole?: Record<string, (element: Element) => void>;
}

const MAX_DEPTH = 200;
const MAX_ATTRIBUTES = 1000;
const MAX_NODES = 300_000;
const MAX_BYTES_BETWEEN_TAGS = 4 * 1024 * 1024;

/** Streams an archive's XML file past the visitors; a declared entity is never expanded. */
export async function readXml(zip: Zip, path: string, visitors: Visitors): Promise<void> {
  zip.spendMarkup(zip.size(path));
  const walker = new Walker(visitors);
  const parser = new Parser(walker, { xmlMode: true });
  let decoder: TextDecoder | undefined;
  await zip.stream(path, (chunk) => {
    walker.expect(chunk.length);
    decoder ??= new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[chunk[0]] ?? "utf-8");
    parser.write(decoder.decode(chunk, { stream: true }));
  });
  parser.end();
}

/** The elements of these names within an element, but not those within one another. */
export function descendants(element: Element | undefined, ...names: string[]): Element[] {
  return (element?.children ?? []).flatMap((child) => {
    if (typeof child === "string") return [];
    return names.includes(child.name) ? [child] : descendants(child, ...names);
  });
}

/** An element's own child of this name. */
export function childOf(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((child): child is Element =>
    typeof child !== "string" && child.name === name
  );
}

/** An element's text, with that of any element for which `instead` gives a string replaced. */
export function textOf(
  node: Element | string | undefined,
  instead?: (element: Element) => string | undefined,
): string {
  if (typeof node !== "object") return node ?? "";
  return instead?.(node) ?? node.children.map((child) => textOf(child, instead)).join("");
}

/** An attribute that counts something, as a whole number from 1. */
export function countIn(attribute: string | undefined): number {
  return Math.min(Math.max(Math.floor(Number(attribute)) || 1, 1), 2 ** 24);
}

class Walker {
  private readonly open: Element[] = [];
  private depth = 0;
  private nodes = 0;
  private attributes = 0;
  private bytesSinceTag = 0;

  constructor(private readonly visitors: Visitors) {}

  /** Counts what is about to be parsed, since the parser keeps all of a tag until it ends. */
  expect(bytes: number): void {
    this.bytesSinceTag += bytes;
    if (this.bytesSinceTag > MAX_BYTES_BETWEEN_TAGS) throw new Refused("too-much-text");
  }

  onattribute(): void {
    if (++this.attributes > MAX_ATTRIBUTES) throw new Refused("damaged-file");
  }

  onopentag(tag: string, prefixed: Record<string, string>): void {
    if (++this.depth > MAX_DEPTH) throw new Refused("damaged-file");
    if (this.open.length) this.nodes += this.attributes;
    this.attributes = this.bytesSinceTag = 0;
    const name = local(tag);
    const attributes: Element["attributes"] = {};
    for (const key in prefixed) attributes[local(key)] ??= prefixed[key];
    if (this.open.length || Object.hasOwn(this.visitors.whole ?? {}, name)) {
      const element = { name, attributes, children: [] };
      this.add(element);
      this.open.push(element);
    } else if (Object.hasOwn(this.visitors.opened ?? {}, name)) {
      this.visitors.opened![name](attributes);
    }
  }

  ontext(text: string): void {
    if (this.open.length) this.add(text);
  }

  onclosetag(): void {
    this.depth--;
    const element = this.open.pop();
    if (!element || this.open.length) return;
    this.nodes = 0;
    this.visitors.whole![element.name](element);
  }

  private add(node: Element | string): void {
    if (++this.nodes > MAX_NODES) throw new Refused("too-much-text");
    this.open.at(-1)?.children.push(node);
  }
}

function local(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
