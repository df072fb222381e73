import covers from "@/decks/art/covers.json" with { type: "json" };
import pictures from "@/static/art.json" with { type: "json" };
import type { Publish } from "./publish.ts";

/** Publishes the interface's pictures and the decks' covers, and returns a style rule for each. */
export function publishArt(publish: Publish): string {
  return Object.entries({ ...pictures, ...covers })
    .map(([name, svg]) => `[data-art=${name}]{--art:url(${publish(`${name}.svg`, svg)})}`)
    .join("");
}
