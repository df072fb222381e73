import type { Context } from "hono";
import type { LanguageVariables } from "hono/language";
import type { Rankings } from "../store/rankings.ts";
import type { Html } from "../views/html.ts";
import type { Problem, Viewer } from "../views/viewer.ts";
import type { Counts } from "./middleware/counts.ts";
import type { Lanes } from "./middleware/lanes.ts";
import type { Usage } from "./decks/usage.ts";
import type { Workload } from "./decks/workload.ts";
import type { PictureSheets } from "./games/picture_sheets.ts";
import type { Feeds } from "./live/feeds.ts";
import type { Waits } from "./live/waits.ts";
import type { World } from "./world.ts";

/** The little that one instance keeps in memory, none of which is game state. */
export interface Instance {
  rateCounts: Counts;
  classLanes: Lanes;
  workload: Workload;
  usage: Usage;
  pictureSheets: PictureSheets;
  rankings: Rankings;
  feeds: Feeds;
  waits: Waits;
}

/** Draws a form's page again, with what was typed and why it was refused. */
export type Redraw = (c: Ctx, typed: URLSearchParams, problem: Problem) => Html | Promise<Html>;

/** What the server hands to Hono, and what the middleware leaves for the handlers. */
export interface Env {
  Bindings: Partial<Deno.ServeHandlerInfo<Deno.NetAddr>>;
  Variables: LanguageVariables & {
    world: World;
    instance: Instance;
    /** Whom the answer is drawn for. */
    viewer: Viewer;
    /** The hash that names the player, once they have a cookie. */
    player?: string;
    /** The form's fields as far as `form` or `upload` has read them, for `redraw` and `idFor`. */
    typed?: URLSearchParams;
    /** Set by `ifRefused`, for `answerError`. */
    redraw?: Redraw;
  };
}

/** Hono's context in this app. */
export type Ctx = Context<Env>;
