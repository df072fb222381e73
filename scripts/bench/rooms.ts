import { match } from "node:assert/strict";
import { Client } from "@/tests/support/client.ts";
import { crowd } from "@/tests/support/crowd.ts";
import type { Server } from "@/tests/support/server.ts";
import { Wire } from "@/tests/support/wire.ts";

/** A full room that is about to begin, with its players' cookies, the host's first. */
export interface Room {
  game: string;
  cookies: string[];
}

/** How many players a room has. */
export const SEATS = 4;

const WHOLE_BOARD = /id="board"[^]*\n\n/;
const PATIENCE_MS = 20_000;

/** Deals a Classic room and seats its guests. */
export async function fillRoom({ origin }: Server): Promise<Room> {
  const players = Array.from({ length: SEATS }, () => new Client(origin));
  const [host, ...guests] = players;
  const game = await host.create("/games", { online: "on", players: SEATS });
  for (const guest of guests) await guest.create(`${game}/seats`, { name: "Guest" });
  return { game, cookies: players.map(({ cookie }) => cookie) };
}

/** Opens every player's event stream, and returns them by room. */
export async function watching(
  server: Server,
  rooms: Room[],
): Promise<Disposable & { screens: Wire[][] }> {
  const open = new DisposableStack();
  const screens = await crowd(rooms.length, (index) => {
    const { game, cookies } = rooms[index];
    return Array.fromAsync(cookies, async (cookie) => {
      const screen = open.use(await Wire.open(server, `GET ${game}/events`, { cookie }));
      await nextBoard(screen);
      return screen;
    });
  });
  return Object.assign(open, { screens });
}

/** Waits until the last byte of a stream's next board has been read. */
export async function nextBoard(screen: Wire): Promise<void> {
  const patience = setTimeout(() => screen[Symbol.dispose](), PATIENCE_MS);
  screen.received = "";
  const received = await screen.until(WHOLE_BOARD);
  clearTimeout(patience);
  match(received, WHOLE_BOARD, "A board never reached an event stream.");
}
