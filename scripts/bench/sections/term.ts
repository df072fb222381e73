import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Picker, RULES } from "@/scripts/bench/lessons.ts";
import { ms, ratio, type Row, verdict } from "@/scripts/bench/report.ts";
import { alternate, timed } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { Cluster, schemaAt } from "@/tests/support/postgres.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { percentile } from "@/tests/support/statistics.ts";

interface SchoolClass {
  path: string;
  teacher: Client;
  members: Client[];
}

const [CLASSES, CLASS_SIZE, ASSIGNMENTS] = [50, 30, 40];
const [PICKS_EACH, BETWEEN_PICKS_MS] = [10, 2000];
const ROUNDS = 41;

/** Measures a class's grid, and many classes doing homework at once, on SQLite and PostgreSQL. */
export async function term(): Promise<Row[]> {
  await using cluster = await Cluster.create();
  using folder = scratch();
  const databases = { sqlite: folder.databases.sqlite, postgres: await schemaAt(cluster.address) };
  const rows: Row[] = [];
  for (const [name, database] of Object.entries(databases)) {
    await using server = await startServer(database, UNLIMITED);
    const own = [...await grid(server), await manyClasses(server)];
    rows.push(...own.map(([what, measured]): Row => [`${name}: ${what}`, measured]));
  }
  return rows;
}

async function grid(server: Server): Promise<Row[]> {
  const [picker] = await setHomework(await makeClass(server));
  const { large, small, pick } = await alternate(ROUNDS, {
    large: await filledGrid(server, ASSIGNMENTS),
    small: await filledGrid(server, ASSIGNMENTS / 10),
    pick: async () => ({ time: await picker.pick() }),
  });
  const size = `The grid of ${CLASS_SIZE} by ${ASSIGNMENTS}`;
  return [
    [
      `${size}, against a pick`,
      ratio(large.time, pick.time, ms) + verdict(large.time <= 50 * pick.time, "50×"),
    ],
    [
      `${size}, against a tenth of it`,
      ratio(large.time, small.time, ms) + verdict(large.time <= 10 * small.time, "10×"),
    ],
  ];
}

// Has every member finish so many assignments, and returns the function that times one view.
async function filledGrid(
  server: Server,
  assignments: number,
): Promise<() => Promise<{ time: number }>> {
  const schoolClass = await makeClass(server);
  for (let set = 0; set < assignments; set++) {
    await Promise.all((await setHomework(schoolClass, { count: 2 })).map(async (pupil) => {
      for (let card = 0; card < 4; card++) await pupil.pick();
    }));
  }
  const { teacher, path } = schoolClass;
  equal((await teacher.get(path)).match(/<td class="finished"/g)?.length, CLASS_SIZE * assignments);
  return async () => ({ time: await timed(() => teacher.get(path)) });
}

async function manyClasses(server: Server): Promise<Row> {
  const [first, ...others] = await Array.fromAsync(
    { length: CLASSES + 1 },
    async () => setHomework(await makeClass(server)),
  );
  const [one, all] = [await slowestPicks(first), await slowestPicks(others.flat())];
  return [
    `${CLASSES} classes of ${CLASS_SIZE} against one, a pick every two seconds each, 99th percentile`,
    ratio(all, one, ms) + verdict(all <= one * 5, "5×"),
  ];
}

async function slowestPicks(pupils: Picker[]): Promise<number> {
  const [times, began]: [number[], number] = [[], performance.now()];
  await Promise.all(pupils.map(async (pupil, at) => {
    for (let pick = 0; pick < PICKS_EACH; pick++) {
      const due = began + (pick + at / pupils.length) * BETWEEN_PICKS_MS;
      await sleep(Math.max(0, due - performance.now()));
      times.push(await pupil.pick());
    }
  }));
  return percentile(times, 99);
}

async function makeClass({ origin }: Server): Promise<SchoolClass> {
  const teacher = new Client(origin);
  const list = Array.from({ length: CLASS_SIZE }, (_, at) => `Pupil ${at}`).join("\n");
  const path = await teacher.create("/classes", { members: list });
  const cards = [...(await teacher.get(`${path}/cards`)).matchAll(/data-code="(\w+)"/g)];
  const members = await Promise.all(cards.map(async ([, code]) => {
    const member = new Client(origin);
    await member.create("/join", { code });
    return member;
  }));
  return { path, teacher, members };
}

async function setHomework(
  { path, teacher, members }: SchoolClass,
  fields: { count?: number } = {},
): Promise<Picker[]> {
  const set = await teacher.create("/assignments", {
    ...RULES,
    ...fields,
    marked: "on",
    class: path.split("/")[2],
  });
  return await Promise.all(
    members.map(async (member) =>
      Picker.at(member, await member.create(`${set}/pupils`), () => member.create(`${set}/rounds`))
    ),
  );
}
