import type { Choices } from "../setup.ts";
import { linkFields } from "./fields.ts";

/** The fields of the last Gentle game that was set up, and of the last table at one device. */
export type Favourites = Partial<Record<"gentle" | "table", Record<string, string>>>;

/** Returns the favourite that some choices make, if they make one. */
export function favouriteIn(choices: Choices): Favourites | undefined {
  const { mode, names, online, players = 1, computers, help = [] } = choices;
  if (online) return;
  if (mode === "gentle") return { gentle: linkFields(choices) };
  const isHelped = help.some((is) => is && is !== "none");
  const isTable = Math.max(players, names.length) > 1 || (isHelped && computers);
  return isTable ? { table: linkFields(choices) } : undefined;
}
