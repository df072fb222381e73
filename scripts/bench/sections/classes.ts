import { setTimeout as sleep } from "node:timers/promises";
import { type Lesson, openLesson, Picker, RULES } from "@/scripts/bench/lessons.ts";
import { ms, ratio, type Row, verdict } from "@/scripts/bench/report.ts";
import { timed } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { median } from "@/tests/support/statistics.ts";
import { Wire } from "@/tests/support/wire.ts";

const FULL_CLASS = 200;
const PICKS_COMPARED = 600;

/** Measures a full class on each back end. */
export async function classes(): Promise<Row[]> {
  using folder = scratch();
  const rows: Row[] = [];
  for (const [name, database] of Object.entries(folder.databases)) {
    await using server = await startServer(database, UNLIMITED);
    const own = await fullClass(server);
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

async function watch(server: Server, { path, teacher: { cookie } }: Lesson): Promise<Wire> {
  const screen = await Wire.open(server, `GET ${path}/events`, { cookie });
  await screen.until(/<\/section>/);
  return screen;
}
