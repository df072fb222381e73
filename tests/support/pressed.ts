import { GAMES } from "@/store/kinds.ts";

/** Reads the hidden fields of the form that posts to `action`, which a browser would send. */
export function fieldsOf(page, action) {
  const inputs = page.one(`form[action="${action}"]`).querySelectorAll("input[type=hidden]");
  return Object.fromEntries(inputs.map(({ attrs }) => [attrs.name, attrs.value]));
}

/** The ways in which the two requests of a double tap can reach the server. */
export const TWICE = {
  "at once": (send) => Promise.all([send(), send()]),
  "in turn": async (send) => [await send(), await send()],
};

/** Counts the records of a kind. */
export async function countOf(site, kind = GAMES) {
  return (await site.store.list(kind, [])).length;
}
