import type { Choices } from "../setup.ts";
import { linkFields } from "./fields.ts";

/** The fields of the last Gentle game that was set up, and of the last table of named people. */
export type Favourites = Partial<Record<"gentle" | "table", Record<string, string>>>;

/** Returns the favourite that some choices make, if they make one. */
export function favouriteIn(choices: Choices): Favourites | undefined {
  const { mode, names, online, help = [] } = choices;
  if (online) return;
  if (mode === "gentle") return { gentle: linkFields(choices) };
  const isTable = names.filter(Boolean).length > 1 || help.some((is) => is && is !== "none");
  return isTable ? { table: linkFields(choices) } : undefined;
}
