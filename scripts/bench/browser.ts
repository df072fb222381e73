import { request } from "node:http";
import type { Play } from "./plays.ts";
import { BenchError } from "./report.ts";

/** Returns the headers that htmx sends with a pick, all but the cookie. */
export function pickHeaders(origin: string, compressed: boolean = false): Record<string, string> {
  return {
    "HX-Request": "true",
    "Content-Type": "application/x-www-form-urlencoded",
    "Accept-Language": "en-GB,en;q=0.9",
    "Origin": origin,
    "Sec-Fetch-Site": "same-origin",
    ...compressed && { "Accept-Encoding": "gzip, deflate, br, zstd" },
  };
}

/** Sends one pick as a browser would, and returns the size of the answer's body as it was sent. */
export function sendPick(origin: string, { game, secret }: Play, card: number): Promise<number> {
  const headers = { ...pickHeaders(origin, true), Cookie: `player=${secret}` };
  // Unlike `fetch`, node:http leaves a compressed body as it is.
  return new Promise((resolve, reject) => {
    request(`${origin}/games/${game.id}/flips`, { method: "POST", headers }, (answer) => {
      let size = 0;
      if (answer.statusCode !== 200) reject(new BenchError(`A pick got ${answer.statusCode}.`));
      answer.on("data", (chunk) => size += chunk.length).on("end", () => resolve(size));
    }).on("error", reject).end(`card=${card}`);
  });
}
