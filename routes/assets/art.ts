import { ART_DECKS, artOf, COVERS } from "../../decks/art.ts";
import pictures from "../../static/art.json" with { type: "json" };
import type { Publish } from "./publish.ts";

/** Publishes the interface's pictures and the decks' covers, and returns a style rule for each. */
export async function publishArt(publish: Publish): Promise<string> {
  const covers = ART_DECKS.map(async (deck) => [deck, (await artOf(deck)).pictures[COVERS[deck]]]);
  return [...Object.entries(pictures), ...await Promise.all(covers)]
    .map(([name, svg]) => `[data-art=${name}]{--art:url(${publish(`${name}.svg`, svg)})}`)
    .join("");
}
