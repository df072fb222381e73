import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "./server.ts";

const files = globSync("features/**/*.ts", { cwd: ROOT });
const modules = await Promise.all(files.map((file) => import(pathToFileURL(ROOT + file).href)));

/** Every kind of record that the features store. */
export const KINDS = modules.flatMap(Object.values).filter((value) => value.name && value.kept);
