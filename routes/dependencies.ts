import type { Random } from "@/game/random.ts";
import type { Store } from "@/store/store.ts";
import type { Assets } from "./assets.ts";

/** Time, as the routes see it. */
export interface Clock {
  now(): number;
  /** Runs an action later, unless the returned function is called first. */
  after(milliseconds: number, action: () => void): () => void;
}

/** The MiB that may be stored: in a player's decks, from an address in a day, and in all. */
export type Quotas = Record<"player" | "address" | "site", number>;

/** The host's settings that the routes need. */
export interface Site {
  origin?: string;
  /** How many proxies in front of the app add to `X-Forwarded-For`. */
  proxies: number;
  rateLimited: boolean;
  /** The quotas that differ from the usual ones. */
  quotas?: Partial<Quotas>;
  /** A `mailto:` or web address at which the host takes reports. */
  contact?: string;
  /** Set if each request is logged. */
  logsRequests?: boolean;
  /** Set when the database is known not to outlast the process. */
  forgetful?: boolean;
}

/** Everything outside the app, handed in so that a test can stand in for it. */
export interface Dependencies {
  store: Store;
  assets: Assets;
  site: Site;
  clock: Clock;
  random: Random;
  /** Aborted when the server is stopping, so that held requests and streams end. */
  closing: AbortSignal;
  log(line: string): void;
}
