import { DAY, dayOf } from "@/lib/days.ts";
import { type Kind, YEAR } from "./kind.ts";
import { METADATA } from "./probe.ts";
import type { Store } from "./store.ts";

interface LastSweep {
  at: number;
  /** When a sweep was first held back, if they still are. */
  heldSince?: number;
}

const SWEEPS: Kind<LastSweep> = { name: METADATA, kept: () => 100 * YEAR };

/** The time between two sweeps. */
export const SWEEP_EVERY_MS = 60 * 60 * 1000;

const [LONGEST_STEP, HOLD] = [7 * DAY, 7 * DAY];

/**
 * Removes the expired records, unless the clock may be wrong: when it has leapt, or when most of the
 * site would go. That sweep is held back for a week, in which a host can set the clock right.
 */
export async function sweepUnlessClockIsSuspect(
  store: Store,
  log: (line: string) => void,
): Promise<void> {
  const [last, now] = [await store.read(SWEEPS, ["sweep"]), store.now()];
  // Another instance has just done it.
  if (last && Math.abs(now - last.at) < SWEEP_EVERY_MS / 2) return;
  let heldSince = last?.heldSince;
  if (heldSince !== undefined && (now < heldSince || now >= heldSince + HOLD)) {
    await store.sweep(Math.min(heldSince, now));
    heldSince = undefined;
  }
  const share = await store.expiredShare();
  if (share === undefined) return await store.sweep();
  if (last && now - last.at > LONGEST_STEP) heldSince = now;
  if (share > 0.5) heldSince ??= now;
  if (heldSince === undefined) await store.sweep();
  else if (share > 0) log(heldBack(share, now, heldSince + HOLD));
  await store.change((draft) => draft.put(SWEEPS, ["sweep"], { at: now, heldSince }));
}

function heldBack(share: number, now: number, until: number): string {
  return `The sweep is held back until ${dayOf(until)}, in case the clock is wrong. ` +
    `It says ${dayOf(now)}, by which ${Math.ceil(share * 100)}% of the records have expired.`;
}
