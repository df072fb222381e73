import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { Overloaded } from "@/lib/queue.ts";
import { WorkerFailure } from "@/lib/worker.ts";
import { TempFileFailure } from "@/routes/decks/temp_file.ts";
import type { Ctx, Env, Redraw } from "@/routes/env.ts";
import { Refusal } from "@/routes/refusal.ts";
import { isCorruption } from "@/store/backends/sqlite_reader.ts";
import { NewerFormat, StoreFailure } from "@/store/errors.ts";
import type { Html } from "@/views/html.ts";
import { ProblemNotice, ProblemPage } from "@/views/site/problem.tsx";
import { routeOf } from "./request_log.ts";

const RETRY_AFTER: Record<number, string> = { 429: "60", 503: "2" };

// The server's own known failures: what the log says has failed, and what the player is told.
const FAILURES = [
  [StoreFailure, "The store", "problems.store"],
  [NewerFormat, "The store", "problems.newer"],
  [WorkerFailure, "A worker", "problems.worker"],
  [TempFileFailure, "The temporary folder", "problems.tempFolder"],
] as const;

/** Names the page that `answerError` draws again if this route's form is refused. */
export function ifRefused(redraw: Redraw): MiddlewareHandler<Env> {
  return createMiddleware<Env>((c, next) => {
    c.set("redraw", redraw);
    return next();
  });
}

/**
 * The error handler. It responds with the form as typed, with a notice over the board, or with an
 * error page.
 */
export async function answerError(error: Error, c: Ctx): Promise<Response> {
  const viewer = c.get("viewer");
  const refusal = refusalFor(c, error);
  const { status } = refusal;
  const text = refusal.tell(viewer.t);
  c.header("Retry-After", RETRY_AFTER[status]);
  const form = await formAgain(c, refusal, text);
  if (form) return c.html(form, status);
  if (!viewer.fragment) return c.html(<ProblemPage {...{ viewer, text, status }} />, status);
  const intoTheNotice = { "HX-Retarget": "#notice", "HX-Reswap": "innerHTML" };
  return c.html(<ProblemNotice {...{ viewer, text, status }} />, status, intoTheNotice);
}

function refusalFor(c: Ctx, error: Error): Refusal {
  const { log } = c.get("deps");
  if (error instanceof Refusal) return error;
  if (error instanceof Overloaded) return new Refusal(503, "problems.busy");
  const [, subject, message] = FAILURES.find(([kind]) => error instanceof kind) ?? [];
  log(subject ? `${subject} failed: ${error.message}` : `${routeOf(c)} failed: ${error.stack}`);
  if (isCorruption(error)) return new Refusal(500, "problems.damaged");
  return message ? new Refusal(503, message) : new Refusal(500, "problems.unexpected");
}

async function formAgain(c: Ctx, refusal: Refusal, text: string): Promise<Html | undefined> {
  const { status, field } = refusal;
  const [redraw, typed] = [c.get("redraw"), c.get("typed")];
  const aboutInput = status === 422 || (status === 413 && field !== undefined);
  // With htmx the form is still on screen, so it is rendered again only for a validation error.
  const helps = c.get("viewer").fragment ? aboutInput : status !== 403 && status !== 404;
  if (!redraw || !typed || !helps) return;
  try {
    return await redraw(c, typed, { text, field });
  } catch (error) {
    // If the form's page cannot be rendered either, the plain error response is used.
    refusalFor(c, error as Error);
  }
}
