import { layoutOf } from "../game/layout.ts";
import { GAME_LIMITS } from "../game/options.ts";
import { sit } from "../game/seats.ts";
import { ROOM_CODES } from "../store/kinds.ts";
import { refuseSpoiler, visibleGame } from "./access.ts";
import { type Acted, action, commit } from "./action.tsx";
import { line } from "./forms/fields.ts";
import { readPlane } from "./forms/pick.ts";
import { addressOf } from "./http/address.ts";
import { answer, seeOther } from "./http/answer.ts";
import { enrol } from "./http/identity.ts";
import { countAgainst, STREAMS_PER_ADDRESS } from "./http/rate.ts";
import { found, Refusal } from "./http/refusal.ts";
import { idOf, queryOf, type Routes, type Visit } from "./http/visit.ts";
import { eventStream } from "./live/stream.tsx";

/** Finding a room, sitting down in it, and following a game live. */
export const roomRoutes: Routes = {
  "GET /r/:id": followShortLink,
  "POST /games/:id/seats": action(takeSeat),
  "GET /games/:id/events": streamEvents,
};

async function followShortLink(visit: Visit): Promise<Response> {
  countAgainst(visit, "starts");
  const id = found(await visit.world.store.read(ROOM_CODES, [idOf(visit)]));
  return seeOther(visit, `/games/${id}`);
}

async function takeSeat(visit: Visit, form: URLSearchParams): Promise<Acted> {
  const name = line(form.get("name"), "name", GAME_LIMITS.name);
  const player = await enrol(visit);
  return commit(visit, async (game, now) => {
    await refuseSpoiler(visit, game);
    return sit(game, player, name, now);
  });
}

async function streamEvents(visit: Visit): Promise<Response> {
  const { id, options } = await visibleGame(visit);
  const { world: { feeds, site }, player, viewer } = visit;
  const address = addressOf(visit);
  if (site.rateLimited && feeds.openAt(address) >= STREAMS_PER_ADDRESS) {
    throw new Refusal(429, (t) => t("problems.tooManyStreams", { most: STREAMS_PER_ADDRESS }));
  }
  const plane = readPlane(queryOf(visit), layoutOf(options)) ?? 1;
  // The body of an answer to HEAD is never read, so nothing would end its stream.
  const events = visit.request.method === "HEAD"
    ? null
    : eventStream(feeds, { id, address, player, viewer, plane });
  return answer(visit, events, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
}
