import { equal } from "node:assert/strict";
import { dayOf } from "@/lib/days.ts";
import { burden, noBurden } from "@/scripts/bench/bystander.ts";
import type { Row } from "@/scripts/bench/report.ts";
import { Client } from "@/tests/support/client.ts";
import { xlsx } from "@/tests/support/files.ts";
import { archiveOf, formOf, longestRows, MIB, noise } from "@/tests/support/heavy.ts";
import { addResults } from "@/tests/support/results.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";
import { withStore } from "@/tests/support/stored.ts";

interface Site {
  cookie: string;
  words: string;
  sounds: string;
}

type Work = (owner: Client) => Promise<unknown>;

/** Measures what the heaviest pages, edits and exports cost the other players. */
export async function pages(): Promise<Row[]> {
  using folder = scratch();
  const site = await fill(folder.databases.sqlite);
  const rows = await Array.fromAsync(Object.entries(worksOn(site)), ([what, work]) => {
    const asOwner = ({ origin }: Server) => work(new Client(origin, site.cookie));
    return burden(what, folder.databases.sqlite, asOwner);
  });
  return [await noBurden(), ...rows];
}

function worksOn({ words, sounds }: Site): Record<string, Work> {
  const deal = { mode: "custom", pairs: 100, deck: words.split("/")[2] };
  return {
    "30 views of the largest deck": (owner) => atOnce(30, () => download(owner, words)),
    "60 deals from it, each with its page": ({ origin }) =>
      atOnce(60, async () => {
        const pupil = new Client(origin);
        await download(pupil, await pupil.create("/games", deal));
      }),
    "Its page to print": (owner) => download(owner, `${words}/print`),
    "Its CSV, JSON and ZIP": (owner) =>
      Promise.all(
        ["pairs.csv", "pairs.json", "deck.zip"].map((file) => download(owner, `${words}/${file}`)),
      ),
    "A change to one of its pairs": (owner) => send(owner, `${words}/pairs/1`, "back=changed"),
    "A copy of it": ({ origin }) => new Client(origin).create(`${words}/copies`),
    "The ZIP of a deck with 93 MiB of sounds": (owner) => download(owner, `${sounds}/deck.zip`),
    "60 views of a day with 10,000 results": (owner) => atOnce(60, () => download(owner, "/daily")),
    "The download of both decks' owner": (owner) => download(owner, "/me/data.json"),
    "Their deletion": (owner) => send(owner, "/me/deletion", ""),
  };
}

async function fill(database: string): Promise<Site> {
  await using server = await startServer(database, UNLIMITED);
  const owner = new Client(server.origin);
  const words = await owner.create("/decks", formOf("file", xlsx({ Words: longestRows() })));
  const archive = archiveOf("sound", Array.from({ length: 31 }, () => noise(3 * MIB)));
  const sounds = await owner.create("/decks", formOf("file", archive));
  await owner.finish(await owner.create("/daily"));
  await server.stop();
  await withStore(database, (store) => addResults(store, dayOf(Date.now()), 10_000));
  return { cookie: owner.cookie, words, sounds };
}

function atOnce(count: number, work: () => Promise<unknown>): Promise<unknown> {
  return Promise.all(Array.from({ length: count }, work));
}

async function download({ origin, cookie }: Client, path: string): Promise<void> {
  const response = await fetch(origin + path, { headers: { cookie } });
  equal(response.status, 200, path);
  await response.body!.pipeTo(new WritableStream());
}

async function send({ origin, cookie }: Client, path: string, body: string): Promise<void> {
  const init = { method: "POST", body, headers: { cookie }, redirect: "manual" } as const;
  equal((await fetch(origin + path, init)).status, 303, path);
}
