import { Hono } from "hono";
import { spreadsheetCsv } from "@/decks/list/export.ts";
import { type Assignment, isMarked } from "@/features/classes/assignment.ts";
import { readClass } from "@/features/classes/class_records.ts";
import { raceOf, type Report } from "@/features/classes/race.ts";
import { roundsOf, standingOf } from "@/features/classes/records.ts";
import { memberLines, pairLines, pupilLines } from "@/features/classes/report.ts";
import { sharedReadings } from "@/game/misses.ts";
import type { Translator } from "@/locales/locales.ts";
import { attachment } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import type { Store } from "@/store/store.ts";
import { pairRows, pupilRows, resultsData } from "@/views/classes/exports.ts";
import { ownAssignment } from "./access.ts";

/** An assignment's report as files, for its maker. */
export const results: Hono<Env> = new Hono<Env>();

results.get("/results.json", async (c) => {
  const report = await reportOf(c.get("deps").store, await ownAssignment(c));
  const file = attachment(`${report.race.title}.json`, "application/json");
  return c.json(resultsData(report, c.get("viewer").t), 200, file);
});

for (const [name, rowsOf] of [["results", pupilRows], ["pairs", pairRows]] as const) {
  results.get(`/${name}.csv`, async (c) => {
    const { deps: { store }, viewer: { t } } = c.var;
    const report = await reportOf(store, await ownAssignment(c));
    const csv = spreadsheetCsv(rowsOf(report, t), separatorFor(t));
    return c.body(csv, 200, attachment(`${report.race.title} ${name}.csv`, "text/csv"));
  });
}

/** Gathers an assignment's report. */
export async function reportOf(store: Store, assignment: Assignment): Promise<Report> {
  const [standing, rounds] = await Promise.all([
    standingOf(store, assignment),
    roundsOf(store, assignment.id),
  ]);
  const members = assignment.class && (await readClass(store, assignment.class))?.members;
  const pupils = members ? memberLines(standing, members) : pupilLines(standing);
  return {
    race: raceOf(standing, store.now()),
    deck: assignment.options.deck,
    marked: isMarked(assignment),
    set: rounds.flat(),
    shared: sharedReadings(rounds.flat()),
    pupils,
    pairs: pairLines(rounds.flat(), pupils),
  };
}

/** Returns a CSV's separator. Where the decimal sign is a comma, Excel splits a file at semicolons. */
export function separatorFor(t: Translator): string {
  return t.number(0.5).includes(",") ? ";" : ",";
}
