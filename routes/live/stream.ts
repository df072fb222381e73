import type { Ctx } from "@/routes/env.ts";
import { clientOf } from "@/routes/middleware/client.ts";
import { Refusal } from "@/routes/refusal.ts";
import type { Html } from "@/views/html.ts";
import type { Reader, Snapshot, Topic } from "./feed.ts";

/** How many unread events a reader may fall behind before it is dropped. */
export const MAX_UNREAD = 16;

/** How many event streams one client may hold open. */
export const STREAMS_PER_CLIENT = 2000;

const HEADERS = { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" };
const encoder = new TextEncoder();

/**
 * Answers with server-sent events that each hold a view of a topic, at once and on every change;
 * Hono's `streamSSE` would queue them without end for a reader that has stalled.
 */
export function live<T>(c: Ctx, topic: Topic<T>, view: (value: T) => Html): Response {
  const [{ feeds }, client] = [c.get("instance"), clientOf(c)];
  if (c.get("deps").site.rateLimited && feeds.openAt(client) >= STREAMS_PER_CLIENT) {
    throw new Refusal(429, (t) => t("problems.tooManyStreams", { most: STREAMS_PER_CLIENT }));
  }
  // The body of an answer to HEAD is never read, so nothing would end its stream.
  if (c.req.method === "HEAD") return c.body(null, 200, HEADERS);
  // A script cannot see a comment, so our pages ask for a named event in its place.
  const heartbeat = c.req.query("ping") === undefined ? ":" : "event: ping";
  let reader: Reader<T>;
  const leave = () => feeds.leave(topic, reader);
  const events = new ReadableStream<Uint8Array>({
    start: (stream) =>
      feeds.join(topic, reader = readerOf(stream, { client, heartbeat }, view, leave)),
    cancel: leave,
  }, { highWaterMark: MAX_UNREAD });
  return c.body(events, 200, HEADERS);
}

function readerOf<T>(
  stream: ReadableStreamDefaultController<Uint8Array>,
  { client, heartbeat }: { client: string; heartbeat: string },
  view: (value: T) => Html,
  leave: () => void,
): Reader<T> {
  let lastStamp = -1;
  const close = () => {
    leave();
    stream.close();
  };
  const send = (event: string) =>
    stream.desiredSize! > 0 ? stream.enqueue(encoder.encode(`${event}\n\n`)) : close();
  const publish = ({ value, stamp }: Snapshot<T>) => {
    if (stamp <= lastStamp) return;
    lastStamp = stamp;
    send(`data: ${String(view(value)).replace(/\r\n?|\n/g, "\ndata: ")}`);
  };
  return { client, publish, close, keepAlive: () => send(heartbeat) };
}
