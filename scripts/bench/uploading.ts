import { equal } from "node:assert/strict";
import { type Body, post } from "@/tests/support/heavy.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { burden, noBurden } from "./bystander.ts";
import type { Row } from "./report.ts";

/** Makes a deck of each form on a fresh server, and tells what that costs the other players. */
export async function uploading(forms: Record<string, () => Body | Promise<Body>>): Promise<Row[]> {
  const rows = await Array.fromAsync(Object.entries(forms), async ([what, make]) => {
    using folder = scratch();
    const body = await make();
    return await burden(what, folder.databases.sqlite, async ({ origin }) => {
      const { response, alert } = await post(`${origin}/decks`, body);
      equal(response.status, 303, `${what}: ${alert}`);
    });
  });
  return [await noBurden(), ...rows];
}
