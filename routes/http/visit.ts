import type { Context } from "hono";
import type { Hono } from "hono/tiny";
import type { Viewer } from "../../views/viewer.ts";
import type { Services } from "../services.ts";
import { cookieOf } from "./cookies.ts";
import { found } from "./refusal.ts";
import { readPreferences, wordsFor } from "./preferences.ts";
import { pathStart } from "./url.ts";

/** One request, with who sent it and how they want the answer. */
export interface Visit {
  world: Services;
  request: Request;
  context: Context;
  viewer: Viewer;
  /** The hash that names the player, once they have a cookie. */
  player?: string;
  /** The `Set-Cookie` lines that the answer must carry. */
  cookies: string[];
}

/** Answers one route. */
export type Handler = (visit: Visit) => Response | Promise<Response>;

/** A resource's handlers, by method and path, as in `GET /games/:id`. */
export type Routes = Record<`${"GET" | "POST"} /${string}`, Handler>;

/** The Hono app that serves all routes. */
export type App = Hono<{ Bindings: Partial<Deno.ServeHandlerInfo<Deno.Addr>> }>;

/** Reads what every route needs from a request's headers. */
export async function visitOf(world: Services, context: Context): Promise<Visit> {
  const request = context.req.raw;
  const preferences = readPreferences(cookieOf(request, "preferences"));
  const viewer: Viewer = {
    preferences,
    t: await wordsFor(preferences, request.headers.get("accept-language")),
    assets: world.assets.addresses,
    origin: world.site.origin ?? request.url.slice(0, pathStart(request.url)),
    fragment: request.headers.get("hx-request") === "true",
    forgetful: world.site.forgetful,
  };
  return { world, request, context, viewer, cookies: [] };
}

/** Returns the id in a request's path, and refuses with 404 what cannot be one. */
export function idOf({ context }: Visit, name: string = "id"): string {
  return found(context.req.param(name)?.match(/^[0-9a-z]{1,40}$/i)?.[0].toLowerCase());
}

/** Returns the fields of a request's query. */
export function queryOf({ request }: Visit): URLSearchParams {
  return new URL(request.url).searchParams;
}
