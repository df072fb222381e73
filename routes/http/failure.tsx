import { NewerFormat, StoreFailure } from "../../store/errors.ts";
import { ProblemPage } from "../../views/site/problem.tsx";
import type { Html } from "../../views/html.ts";
import type { Problem } from "../../views/viewer.ts";
import { type HeaderList, html } from "./answer.ts";
import { Refusal } from "./refusal.ts";
import type { Visit } from "./visit.ts";

const INTO_THE_NOTICE = { "hx-retarget": "#notice", "hx-reswap": "innerHTML" };

/** Answers any error: as a page, or for htmx as a notice that leaves the board on screen. */
export function failure(visit: Visit, error: unknown): Response {
  const refusal = refusalFor(visit, error);
  const { text } = problemOf(visit, refusal);
  const { status } = refusal;
  const view = visit.viewer.fragment
    ? <p role="alert">{text} {status === 404 && <a href="/">{visit.viewer.t("site.again")}</a>}</p>
    : <ProblemPage viewer={visit.viewer} text={text} status={status} />;
  return html(visit, view, status, {
    ...retryAfter(status),
    ...visit.viewer.fragment && INTO_THE_NOTICE,
  });
}

/** Does what a form asks, and if that fails draws the form again with the cause. */
export async function keepingForm(
  visit: Visit,
  work: () => Promise<Response>,
  redraw: (problem: Problem) => Html | Promise<Html>,
): Promise<Response> {
  try {
    return await work();
  } catch (error) {
    const refusal = refusalFor(visit, error);
    const { status } = refusal;
    const aboutInput = status === 422 || (status === 413 && refusal.field !== undefined);
    if (status === 403 || status === 404 || (visit.viewer.fragment && !aboutInput)) throw refusal;
    return html(visit, await redraw(problemOf(visit, refusal)), status, retryAfter(status));
  }
}

function refusalFor({ world }: Visit, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof NewerFormat || error instanceof StoreFailure) {
    world.log(`The store failed: ${error.message}`);
    return new Refusal(
      503,
      (t) => error instanceof NewerFormat ? t("problems.newer") : t("problems.store"),
    );
  }
  world.log(error instanceof Error ? error.stack ?? error.message : String(error));
  return new Refusal(500, (t) => t("problems.unexpected"));
}

function problemOf({ viewer: { t } }: Visit, { tell, field }: Refusal): Problem {
  return { text: tell(t), field };
}

function retryAfter(status: number): HeaderList {
  return status === 429 ? { "retry-after": "60" } : status === 503 ? { "retry-after": "2" } : {};
}
