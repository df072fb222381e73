import type { Context } from "hono";
import type { LanguageVariables } from "hono/language";
import type { CardHolder } from "@/features/classes/roster.ts";
import type { Rankings } from "@/features/daily/rankings.ts";
import type { JobName } from "@/features/jobs.ts";
import { KeyedQueue } from "@/lib/queue.ts";
import { Jobs } from "@/store/jobs.ts";
import type { Html } from "@/views/html.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { HeavyWork } from "./decks/heavy_work.ts";
import type { Dependencies } from "./dependencies.ts";
import type { HeldTicks } from "./games/held_ticks.ts";
import type { PictureSheets } from "./games/picture_sheets.ts";
import type { Feeds } from "./live/feeds.ts";
import type { MinuteCounter } from "./middleware/minute_counter.ts";
import type { Usage } from "./middleware/usage.ts";

/** What one instance keeps in memory. None of it is game state. */
export interface Instance {
  rateCounts: MinuteCounter;
  /** Serialises the requests that would conflict over one record, by that record's id. */
  recordQueue: KeyedQueue;
  heavyWork: HeavyWork;
  usage: Usage;
  pictureSheets: PictureSheets;
  jobs: Jobs<JobName>;
  rankings: Rankings;
  feeds: Feeds;
  heldTicks: HeldTicks;
}

/** Renders a form's page again, with what was typed and why it was refused. */
export type Redraw = (c: Ctx, typed: URLSearchParams, problem: Problem) => Html | Promise<Html>;

/** What the server hands to Hono, and what the middleware leaves for the handlers. */
export interface Env {
  Bindings: Partial<Deno.ServeHandlerInfo<Deno.NetAddr>>;
  Variables: LanguageVariables & {
    deps: Dependencies;
    instance: Instance;
    /** The language and preferences of whoever the response is for. */
    viewer: Viewer;
    /** The hash that names the player, once they have a cookie. */
    player?: string;
    /** The member of a class whose card has signed them in at this device. */
    member?: CardHolder;
    /** The form's fields as far as `form` or `upload` has read them, for `redraw` and `idFor`. */
    typed?: URLSearchParams;
    /** Set by `upload`: the temporary files and places in queues to release when the request ends. */
    cleanUp?: Disposable[];
    /** Set by `checkQuotas`: this request's turn among those that add to its player's decks. */
    playerLock?: Disposable;
    /** Set by `ifRefused`, for `answerError`. */
    redraw?: Redraw;
  };
}

/** Hono's context in this app. */
export type Ctx = Context<Env>;
