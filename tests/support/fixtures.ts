import { deepEqual } from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { FakeClock } from "./fakes.ts";
import { schemaAt, sql } from "./postgres.ts";
import { scratch } from "./scratch.ts";
import { openSite } from "./site.ts";

// Made by tests/system/checks/fixtures.ts. A new format gets a new folder, and the old ones never change.
const read = (format, name) =>
  Deno.readFileSync(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));
const unzipped = (format, name) => gunzipSync(read(format, `${name}.gz`));

const RESTORE = {
  sqlite: (format, path) => Deno.writeFile(path, unzipped(format, "games.sqlite")),
  async kv(format, path) {
    using kv = await Deno.openKv(path);
    const revive = (_, value) => value?.base64 ? Uint8Array.fromBase64(value.base64) : value;
    for (const [key, value] of JSON.parse(unzipped(format, "kv.json"), revive)) {
      await kv.set(key, value);
    }
  },
  async postgres(format, path) {
    await sql(
      await schemaAt(Deno.env.get("TEST_POSTGRES"), path),
      `${unzipped(format, "postgres.sql")}`,
    );
  },
};

/** Declares a test on a stored database, once for each of some back ends that it was made on. */
export function fixtureTest(format, backends, name, test) {
  const contents = JSON.parse(new TextDecoder().decode(read(format, "contents.json")));
  for (const backend of backends.filter((backend) => backend in contents)) {
    Deno.test(`${name} (${backend})`, async () => {
      using folder = scratch();
      const [made, path] = [contents[backend], folder.path("file")];
      await RESTORE[backend](format, path);
      const clock = Object.assign(new FakeClock(), { time: made.madeAt });
      await using site = await openSite({ backend, path, clock });
      await test(site, site.visitor({ cookie: made.cookies.player }), made);
      deepEqual(site.logged, []);
    });
  }
}
