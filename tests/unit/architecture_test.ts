import { deepEqual, ok } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";

const ROOT = new URL("../../", import.meta.url);

const MAY_IMPORT = {
  lib: [],
  game: [],
  decks: ["lib", "game"],
  store: ["lib"],
  features: ["lib", "game", "decks", "store"],
  locales: [],
  views: ["lib", "static", "game", "decks", "features", "locales"],
  routes: ["lib", "static", "game", "decks", "store", "features", "locales", "views"],
  host: ["lib", "game", "store", "features", "routes", "deno.json"],
};

const filesIn = (...folders) =>
  new Map(
    folders
      .flatMap((folder) =>
        readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) =>
          `${folder}/${name.replaceAll("\\", "/")}`
        )
      )
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => [path, Deno.readTextFileSync(new URL(path, ROOT))]),
  );

const sources = filesIn(...Object.keys(MAY_IMPORT));
const tools = filesIn("scripts", "tests");

const folderOf = (path) => path.split("/")[0];
const pathsWhere = (test) =>
  [...sources].filter(([path, text]) => test(path, text)).map(([path]) => path);

function importsOf(path) {
  const named = [
    ...(sources.get(path) ?? tools.get(path) ?? "").matchAll(
      /(?:from |import\()"((?:\.|@\/)[^"]+)"/g,
    ),
  ];
  return named.map(([, target]) =>
    target.startsWith("@/") ? target.slice(2) : posix.join(posix.dirname(path), target)
  );
}

Deno.test("each folder imports only from those below it", () => {
  ok(sources.size > 100);
  const strays = (path) =>
    importsOf(path).map(folderOf).some((to) =>
      to !== folderOf(path) && !MAY_IMPORT[folderOf(path)].includes(to)
    );
  // It lists the features' records for a program that reads a database.
  deepEqual(pathsWhere(strays), ["store/kinds.ts"]);
});

Deno.test("tests import no script, and scripts import only the tests' support", () => {
  const barred = { tests: /^scripts\//, scripts: /^tests\/(?!support\/)/ };
  const strays = (path) => importsOf(path).some((to) => barred[folderOf(path)].test(to));
  deepEqual([...tools.keys()].filter(strays), []);
});

Deno.test("the rules import no package", () => {
  deepEqual(
    pathsWhere((path, text) => folderOf(path) === "game" && /from "(?!\.|@\/)/.test(text)),
    [],
  );
});

Deno.test("the rules read no field that a feature adds to a game", () => {
  const field = /\.(round|daily|journey|challenge|entry|series|sequel|beaten|deckErased)\b(?!\()/;
  deepEqual(pathsWhere((path, text) => folderOf(path) === "game" && field.test(text)), []);
});

Deno.test("a view is never given a game", () => {
  const takesGame = /import[^;]*\b(StoredGame|Game|Deal|Table)\b[^;]*from "@\/(game|features)\//;
  deepEqual(pathsWhere((path, text) => folderOf(path) === "views" && takesGame.test(text)), []);
});

Deno.test("routes and views leave the records to the features", () => {
  const usesKind = /\b(store|draft)\.(read|readable|list|put|remove|clear|has|use|renew|watch)\(/;
  const isOutside = (path) => ["routes", "views"].includes(folderOf(path));
  deepEqual(pathsWhere((path, text) => isOutside(path) && usesKind.test(text)), []);
});

Deno.test("an import from another folder uses the alias", () => {
  deepEqual(pathsWhere((_, text) => /(from |import\()"\.\.\//.test(text)), []);
});

Deno.test("only `views/addresses.ts` spells an address, apart from the routes' patterns", () => {
  const pattern = /\.(get|post|route)\(\s*["`]\//g;
  const address = /([\s=({]["`]|origin\})\/([a-z]|["`])/;
  const spells = (path, text) =>
    ["views", "routes"].includes(folderOf(path)) && address.test(text.replace(pattern, ""));
  deepEqual(pathsWhere(spells), ["views/addresses.ts"]);
});

Deno.test("only the host reads the environment, the time of day or the randomness of play", () => {
  const outside = /Deno\.env|Date\.now|new Date\(\)|Math\.random|getRandomValues/;
  deepEqual(pathsWhere((path, text) => folderOf(path) !== "host" && outside.test(text)), []);
});

Deno.test("no file imports itself, by any way round", () => {
  const inCycle = (path) => {
    const reached = new Set(importsOf(path));
    for (const next of reached) for (const further of importsOf(next)) reached.add(further);
    return reached.has(path);
  };
  deepEqual(pathsWhere(inCycle), []);
});
