import { defaultOptions } from "../../../game/modes.ts";
import { sit } from "../../../game/seats.ts";
import { hashOf } from "../../../routes/http/hash.ts";
import { CLASSIC_SPAN } from "../load/schedule.ts";
import { newPlay, newSecret, type Play } from "../plays.ts";
import { Screen } from "./screen.ts";

/** A full room whose host is about to play the first turn. */
export interface Room extends Play {
  guests: string[];
}

/** How many players a room has, each with a stream. */
export const SEATS = 4;

const OPTIONS = { ...defaultOptions("classic"), online: true, players: SEATS };
const ROOMS_OPENED_AT_ONCE = 25;

/** Deals a Classic room and seats its guests. */
export function newRoom(): Room {
  const play = newPlay(OPTIONS, CLASSIC_SPAN);
  const guests = Array.from({ length: SEATS - 1 }, newSecret);
  const game = guests.reduce(
    (room, secret, index) => sit(room, hashOf(secret), `Guest ${index + 1}`, Date.now()).game,
    play.game,
  );
  return { ...play, game, guests, picks: play.picks.slice(0, 2) };
}

/** Keeps every player's stream open during `work`, which gets them by room, the host's first. */
export async function watching<T>(
  origin: string,
  rooms: Room[],
  work: (screens: Screen[][]) => Promise<T>,
): Promise<T> {
  const screens: Screen[][] = [];
  const open = ({ game, secret, guests }: Room) =>
    Promise.all([secret, ...guests].map((player) => Screen.open(origin, game.id, player)));
  try {
    for (let from = 0; from < rooms.length; from += ROOMS_OPENED_AT_ONCE) {
      screens.push(...await Promise.all(rooms.slice(from, from + ROOMS_OPENED_AT_ONCE).map(open)));
    }
    return await work(screens);
  } finally {
    for (const screen of screens.flat()) screen.close();
  }
}
