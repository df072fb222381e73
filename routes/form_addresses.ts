import { seeOther } from "./http/answer.ts";
import { type Handler, idOf, type Routes } from "./http/visit.ts";

const toGame: Handler = (visit) => seeOther(visit, `/games/${idOf(visit)}`);

/** A refused form leaves its own address in the browser, and opening that leads back to its page. */
export const formAddressRoutes: Routes = {
  "GET /games": (visit) => seeOther(visit, "/new"),
  "GET /games/:id/flips": toGame,
  "GET /games/:id/ticks": toGame,
  "GET /games/:id/start": toGame,
  "GET /games/:id/seats": toGame,
  "GET /games/:id/resignation": toGame,
  "GET /decks": (visit) => seeOther(visit, "/decks/new"),
};
