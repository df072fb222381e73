import { sight } from "../../game/sight.ts";
import { GameFragment } from "../../views/games/page.tsx";
import type { Viewer } from "../../views/viewer.ts";
import { preferencesCookie } from "../http/preferences.ts";
import type { News, Reader } from "./feed.ts";
import type { Feeds } from "./feeds.ts";

/** Who reads a stream, and which plane of which game they look at. */
export interface Audience {
  id: string;
  address: string;
  player?: string;
  viewer: Viewer;
  plane: number;
}

/** How many unread events a reader may fall behind before it is dropped. */
export const MOST_UNREAD = 16;

const encoder = new TextEncoder();
const KEEP_ALIVE = encoder.encode(":\n\n");

/** Opens a stream of server-sent events, each holding the board as this audience may see it. */
export function eventStream(feeds: Feeds, audience: Audience): ReadableStream<Uint8Array> {
  let reader: Reader;
  return new ReadableStream({
    start: (controller) => feeds.join(audience.id, reader = readerOf(feeds, audience, controller)),
    cancel: () => feeds.leave(audience.id, reader),
  }, { highWaterMark: MOST_UNREAD });
}

function readerOf(
  feeds: Feeds,
  audience: Audience,
  controller: ReadableStreamDefaultController<Uint8Array>,
): Reader {
  let told = -1;
  const send = (bytes: Uint8Array) =>
    controller.desiredSize! > 0 ? controller.enqueue(bytes) : reader.close();
  const reader: Reader = {
    address: audience.address,
    keepAlive: () => send(KEEP_ALIVE),
    tell(news: News): void {
      if (news.stamp > told) send(eventFor(audience, news));
      told = Math.max(told, news.stamp);
    },
    close(): void {
      feeds.leave(audience.id, reader);
      controller.close();
    },
  };
  return reader;
}

// Watchers who would see the same bytes share one drawing.
function eventFor({ player, viewer, plane }: Audience, { game, now, drawn }: News): Uint8Array {
  const known = game.seats.some((seat) => (seat.player ?? seat.keptFor ?? "") === player);
  const { t, preferences, origin } = viewer;
  const key = [known && player, plane, t.language, preferencesCookie(preferences), origin].join();
  if (!drawn.has(key)) {
    const view = <GameFragment viewer={viewer} sight={sight(game, player, now)} page={{ plane }} />;
    drawn.set(key, encoder.encode(`data: ${String(view).replace(/\r\n?|\n/g, "\ndata: ")}\n\n`));
  }
  return drawn.get(key)!;
}
