import { posix } from "node:path";
import { readXml } from "./xml.ts";
import type { Zip } from "./zip.ts";

/** A part of an Office file that another refers to; `kind` is the last word of its type. */
export interface Relation {
  id: string;
  kind: string;
  path: string;
}

/** The parts in the archive that a part refers to, or with `""` those that the file itself does. */
export async function relationsOf(zip: Zip, part: string): Promise<Relation[]> {
  const folder = posix.dirname(part);
  const list = posix.join(folder, "_rels", `${posix.basename(part)}.rels`);
  const found = new Map<string, Relation>();
  const Relationship = ({ Id = "", Type = "", Target = "" }) => {
    const path = posix.resolve("/", folder, Target).slice(1);
    if (zip.has(path)) found.set(path, { id: Id, kind: posix.basename(Type), path });
  };
  if (zip.has(list)) await readXml(zip, list, { opened: { Relationship } });
  return [...found.values()];
}
