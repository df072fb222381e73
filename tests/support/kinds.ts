import { readdirSync } from "node:fs";

const RECORDS = new URL("../../store/records/", import.meta.url);
const modules = await Promise.all(readdirSync(RECORDS).map((name) => import(`${RECORDS}${name}`)));

/** Every kind of record that is stored. */
export const KINDS = modules.flatMap(Object.values).filter((value) => value.name && value.kept);
