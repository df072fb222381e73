// One checked round of picks against the product alone, with a CPU profile of the server.
import { resolve } from "node:path";
import { V8_FLAGS } from "../v8_flags.ts";
import { FLIPSIDE, trial } from "./load/trial.ts";
import { requireWrk } from "./load/wrk.ts";
import { ms, perSecond } from "./report.ts";
import { busyLoad } from "./sections/picks.ts";

requireWrk();
const [folder] = Deno.args.filter((arg) => arg !== "--compressed");
const compressed = Deno.args.includes("--compressed");
const flags = folder ? ["--cpu-prof", "--cpu-prof-md", `--cpu-prof-dir=${resolve(folder)}`] : [];
const loads = { warmUp: { ...busyLoad(), compressed }, many: { ...busyLoad(), compressed } };

// The profile is written on the way out, which SIGKILL would cut short.
const { many } = await trial(
  { ...FLIPSIDE, flags: [V8_FLAGS, ...flags], signal: "SIGTERM" },
  loads,
);
console.log(`${perSecond(many.rate)} at 64 connections, 99th percentile ${ms(many.p99)}`);
if (folder) console.log(`The profile is in ${resolve(folder)}`);
