import type { ListChoices, Reading } from "./reading.ts";
import { separatorName } from "./separators.ts";

/** Lays new choices over those that gave a reading, dropping only what they make meaningless. */
export function mergedChoices(
  kept: ListChoices,
  chosen: ListChoices,
  reading: Pick<Reading, "separator" | "sheet">,
): ListChoices {
  const separator = separatorName(chosen.separator) ?? reading.separator;
  const sameSheet = chosen.sheet === undefined ||
    [reading.sheet, kept.sheet].includes(chosen.sheet);
  const { encoding, sheet, header } = kept;
  // Another separator makes other columns, and another sheet is another table.
  const columnsHold = separator === reading.separator;
  const base = !sameSheet ? { encoding } : columnsHold ? kept : { encoding, sheet, header };
  const entries = [...Object.entries(base), ...Object.entries(chosen)];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
