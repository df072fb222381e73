// The runtime that Deno's precompiled JSX calls. It only joins strings, which draws a board
// several times faster than a runtime that also supports streaming, context and hooks.
import type { JSX as Typings } from "hono/jsx/jsx-runtime";

/** Markup, with all text in it escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

/** What may stand between two tags; `true`, `false` and nothing draw nothing. */
export type Child = Html | string | number | boolean | null | undefined | Child[];

const SPECIAL = /[&<>"']/;
const EVERY_SPECIAL = /[&<>"']/g;
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Joins a template's fixed parts with its values, which the compiler has had escaped. */
export function jsxTemplate(parts: string[], ...values: (Html | string)[]): Html {
  let markup = parts[0];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    markup += (typeof value === "string" ? value : value.markup) + parts[index + 1];
  }
  return new Html(markup);
}

/** Writes an attribute, or nothing if it has no value. */
export function jsxAttr(name: string, value: Child): string {
  return value === undefined || value === false ? "" : `${name}="${jsxEscape(value)}"`;
}

/** Writes a child as markup, escaping all that is text. */
export function jsxEscape(child: Child): string {
  if (typeof child === "string") {
    return SPECIAL.test(child) ? child.replace(EVERY_SPECIAL, (sign) => ENTITIES[sign]) : child;
  }
  if (typeof child === "number") return `${child}`;
  if (child instanceof Html) return child.markup;
  let markup = "";
  if (Array.isArray(child)) { for (const each of child) markup += jsxEscape(each); }
  return markup;
}

/** Draws a component; a plain element comes here only if it spreads attributes, which none may. */
export function jsx<Props>(component: (props: Props) => Child, props: Props): Html {
  return new Html(jsxEscape(component(props)));
}

/** Draws its children with nothing round them. */
export function Fragment({ children }: { children?: Child }): Child {
  return children;
}

type Attributes<Of> = { [Name in keyof Of as Exclude<Name, "children">]: Of[Name] };

/** The types that JSX is checked against: Hono's attributes, with this runtime's children. */
export declare namespace JSX {
  type Element = Html;
  type ElementType = string | ((props: never) => Child);
  type IntrinsicElements = {
    [Tag in keyof Typings.IntrinsicElements]: Attributes<Typings.IntrinsicElements[Tag]>;
  };
  interface ElementChildrenAttribute {
    children: Child;
  }
}
