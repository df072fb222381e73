import { Thread } from "../../decks/apart/thread.ts";
import { type Deck, isLong } from "../../decks/deck.ts";
import { PrintPage } from "../../views/decks/print.tsx";
import type { Ctx } from "../env.ts";
import { clientOf } from "../middleware/client.ts";
import type { PrintJobs } from "./print_worker.tsx";

const thread = new Thread<PrintJobs>(new URL("./print_worker.tsx", import.meta.url));

/** Answers with all of a deck's cards to print, which for a long deck are drawn off the serving thread. */
export async function printed(c: Ctx, deck: Deck): Promise<Response> {
  const { viewer, instance: { workload } } = c.var;
  if (!isLong(deck)) return c.html(<PrintPage viewer={viewer} deck={deck} />);
  const { t: { language }, press, ...rest } = viewer;
  const draw = () => thread.run("print", [deck, { ...rest, language, press: press() }]);
  const page = await workload.run("print", clientOf(c), draw) as Uint8Array<ArrayBuffer>;
  return c.body(page, 200, { "Content-Type": "text/html; charset=UTF-8" });
}
