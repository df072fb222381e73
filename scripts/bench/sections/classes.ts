import { setTimeout as sleep } from "node:timers/promises";
import { type Lesson, openLesson, Picker, RULES } from "@/scripts/bench/lessons.ts";
import { ms, ratio, type Row, verdict } from "@/scripts/bench/report.ts";
import { timed } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { crowd } from "@/tests/support/crowd.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { median, percentile } from "@/tests/support/statistics.ts";
import { Wire } from "@/tests/support/wire.ts";

const FULL_CLASS = 200;
const [CLASSES, CLASS_SIZE, SECONDS] = [50, 30, 10];
const PICKS_COMPARED = 600;

/** Measures a full class on each back end, and many classes on SQLite. */
export async function classes(): Promise<Row[]> {
  using folder = scratch();
  const rows: Row[] = [];
  for (const [name, database] of Object.entries(folder.databases)) {
    await using server = await startServer(database, UNLIMITED);
    const own = await fullClass(server);
    if (name === "sqlite") own.push(await manyClasses(server));
    rows.push(...own.map(([what, measured]): Row => [`${name}: ${what}`, measured]));
  }
  return rows;
}

async function fullClass(server: Server): Promise<Row[]> {
  let lesson!: Lesson;
  // Any error ends the run.
  const took = await timed(async () => lesson = await openLesson(server, FULL_CLASS));
  using projector = await watch(server, lesson);
  const joined: Row = [
    `${FULL_CLASS} pupils join at once and are started`,
    `No error, in ${ms(took)}`,
  ];
  return [joined, ...await toTheProjector(lesson, projector), await againstSolo(server, lesson)];
}

// Each pupil finds one pair, one every 20 ms, so the class's count tells whose pair has arrived.
async function toTheProjector({ pupils }: Lesson, projector: Wire): Promise<Row[]> {
  const sent: number[] = [];
  const updates: { found: number; at: number }[] = [];
  const listen = async () => {
    while (updates.at(-1)?.found !== pupils.length) {
      projector.received = "";
      const found = Number((await projector.until(/has found \d+/)).match(/has found (\d+)/)![1]);
      updates.push({ found, at: performance.now() });
    }
  };
  const find = async (pupil: Picker, at: number) => {
    await sleep(at * 20);
    await pupil.pick();
    sent.push(performance.now());
    await pupil.pick();
  };
  await Promise.all([listen(), ...pupils.map(find)]);
  const longest = Math.max(
    ...sent.map((at, before) => updates.find(({ found }) => found > before)!.at - at),
  );
  const rate = (updates.length - 1) / (updates.at(-1)!.at - updates[0].at) * 1000;
  return [
    [
      "From a pupil's pair to the projector, at most",
      ms(longest) + verdict(longest <= 1000, "1 s"),
    ],
    ["Updates a second", rate.toFixed(2) + verdict(rate <= 2.005, "at most 2")],
  ];
}

async function againstSolo({ origin }: Server, { pupils }: Lesson): Promise<Row> {
  const solo = new Client(origin);
  const deal = () => solo.create("/games", { mode: "custom", pairs: 6, ...RULES });
  const alone = await Picker.at(solo, await deal(), deal);
  const [inClass, base]: number[][] = [[], []];
  for (let turn = 0; turn < PICKS_COMPARED / 2; turn++) {
    const pupil = pupils[turn % pupils.length];
    inClass.push(await pupil.pick() + await pupil.pick());
    base.push(await alone.pick() + await alone.pick());
  }
  const [own, other] = [median(inClass) / 2, median(base) / 2];
  return [
    "A pupil's pick against a solo pick, median",
    ratio(own, other, ms) + verdict(own <= other * 1.5, "1.5×"),
  ];
}

async function manyClasses(server: Server): Promise<Row> {
  const lessons = await Array.fromAsync(
    { length: CLASSES + 1 },
    () => openLesson(server, CLASS_SIZE),
  );
  using screens = new DisposableStack();
  for (const screen of await crowd(lessons.length, (at) => watch(server, lessons[at]))) {
    screens.use(screen).until();
  }
  const [one, all] = [
    await slowestPicks(lessons.slice(0, 1)),
    await slowestPicks(lessons.slice(1)),
  ];
  return [
    `${CLASSES} classes of ${CLASS_SIZE} against one, a pick a second each, 99th percentile`,
    ratio(all, one, ms) + verdict(all <= one * 5, "5×"),
  ];
}

async function slowestPicks(lessons: Lesson[]): Promise<number> {
  const pupils = lessons.flatMap(({ pupils }) => pupils);
  const [times, began]: [number[], number] = [[], performance.now()];
  await Promise.all(pupils.map(async (pupil, at) => {
    for (let second = 0; second < SECONDS; second++) {
      await sleep(Math.max(0, began + (second + at / pupils.length) * 1000 - performance.now()));
      times.push(await pupil.pick());
    }
  }));
  return percentile(times, 99);
}

async function watch(server: Server, { path, teacher: { cookie } }: Lesson): Promise<Wire> {
  const screen = await Wire.open(server, `GET ${path}/events`, { cookie });
  await screen.until(/<\/section>/);
  return screen;
}
