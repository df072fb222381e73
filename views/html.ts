import type { JSX } from "hono/jsx/jsx-runtime";

export type { Child } from "hono/jsx";

/** What a component returns: markup, with all text in it escaped. */
export type Html = JSX.Element;
