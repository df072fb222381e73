import { Hono } from "hono";
import { FOREVER } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { codingFor, compressed } from "@/routes/middleware/compress.ts";
import { found } from "@/routes/refusal.ts";

/** The static files, each compressed once, under names that change with their content. */
export const files: Hono<Env> = new Hono<Env>();

files.get("/:name", (c) => {
  const { body, type, packed } = found(c.get("deps").assets.files.get(c.req.param("name")));
  const headers = { "Content-Type": type, "Cache-Control": `public, ${FOREVER}` };
  const coding = packed && codingFor(c, ["br", "gzip"]);
  c.header("Vary", "Accept-Encoding");
  if (!packed || !coding) return c.body(body, 200, headers);
  packed[coding] ??= compressed(body, coding, 11);
  return c.body(packed[coding], 200, { ...headers, "Content-Encoding": coding });
});
