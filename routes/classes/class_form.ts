import { CLASS_LIMITS } from "@/features/classes/assignment.ts";
import type { ListedPupil } from "@/features/classes/roster.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { quoted, readChoice, readLine } from "@/routes/fields.ts";
import { Refusal } from "@/routes/refusal.ts";
import { readPupilName } from "./pupils.tsx";

/** The most bytes in a form with a class list: enough for 200 long lines in any script. */
export const CLASS_FORM_BYTES = 256 * 1024;

const LONGEST_ID = 80;

/** Reads a pasted class list, and refuses one that is empty, too long or in doubt. */
export async function readMembers(fields: URLSearchParams): Promise<ListedPupil[]> {
  // The list reader is loaded on first use, so that the server starts at once.
  const { COLUMN_ORDERS, readClassList } = await import("@/features/classes/class_list.ts");
  const text = fields.get("members") ?? "";
  if (text.split("\n").filter((line) => line.trim()).length > 5 * CLASS_LIMITS.pupils) {
    throw tooManyMembers();
  }
  const list = readClassList(text, readChoice(fields.get("columns"), "columns", COLUMN_ORDERS));
  if ("doubt" in list) {
    const [one, other] = list.doubt.map(quoted);
    throw new Refusal(422, (t) => t("problems.whichColumns", { one, other }), "columns");
  }
  if (list.pupils.length === 0) throw new Refusal(422, "problems.noMembers", "members");
  if (list.pupils.length > CLASS_LIMITS.pupils) throw tooManyMembers();
  const long = list.pupils.find(({ name, schoolId = "" }) =>
    [...name].length > GAME_LIMITS.name || schoolId.length > LONGEST_ID
  );
  if (!long) return list.pupils.map(({ name, schoolId }) => ({ name, schoolId }));
  const limits = { line: long.line, name: GAME_LIMITS.name, id: LONGEST_ID };
  throw new Refusal(413, (t) => t("problems.memberTooLong", limits), "members");
}

/** Reads a member's name and, if it was sent, their school id. */
export function readMember(fields: URLSearchParams): ListedPupil {
  const schoolId = fields.has("school-id")
    ? readLine(fields.get("school-id"), "school-id", LONGEST_ID)
    : undefined;
  return { ...readPupilName(fields), schoolId };
}

/** Returns the refusal of more members than a class holds. */
export function tooManyMembers(): Refusal {
  return new Refusal(
    413,
    (t) => t("problems.tooManyMembers", { most: CLASS_LIMITS.pupils }),
    "members",
  );
}
