import { Hono } from "hono";
import { roundsOf } from "@/features/classes/records.ts";
import { usePicture } from "@/features/decks/media.ts";
import type { Env } from "@/routes/env.ts";
import { found } from "@/routes/refusal.ts";
import { ownAssignment } from "./access.ts";

const HEADERS = { "Content-Type": "image/webp", "Cache-Control": "private, max-age=86400" };

/** The uploaded pictures in an assignment's report, which outlast their deck. */
export const reportPictures: Hono<Env> = new Hono<Env>();

reportPictures.get("/pictures/:number", async (c) => {
  const { store } = c.get("deps");
  const { id, options: { deck } } = await ownAssignment(c);
  const number = c.req.param("number");
  found((await roundsOf(store, id)).flat(2).find((face) => face?.picture === number));
  return c.body(Uint8Array.fromBase64(found(await usePicture(store, deck, number))), 200, HEADERS);
});
