import type { Deck } from "../decks/deck.ts";
import type { Deal, Game } from "../game/game.ts";
import { DAY, type Streak } from "../game/days.ts";
import type { Performance } from "../game/records.ts";
import { isDecided } from "../game/table.ts";
import { type Kind, YEAR } from "./kind.ts";

/** What is remembered about a player. */
export interface Profile {
  /** The best performance for each set-up, the most recently played last. */
  bests: Performance[];
  streak?: Streak;
  /** The fields of the last set-up form that they sent. */
  setup?: Record<string, string>;
  /** The name that they last gave for the daily deal. */
  name?: string;
}

/** One line of a day's table. */
export interface DailyResult {
  player: string;
  name: string;
  turns: number;
  milliseconds: number;
}

/** A deck in its owner's list; a deleted one stays listed for the sake of its pictures. */
export interface Shelved {
  title: string;
  pairs: number;
  deleted?: true;
}

const LINK_LIFETIME = 10 * 60 * 1000;

/** Games, by id. */
export const GAMES: Kind<Game> = {
  name: "games",
  format: 1,
  kept: (game) => isDecided(game) ? YEAR : 30 * DAY,
  grace: DAY / 2,
};

/** The ids of rooms, by the code of their short link. */
export const ROOM_CODES: Kind<string> = yearly("room-codes");

/** The ids of unfinished games, by player and the game's order. */
export const PLAYING: Kind<string> = yearly("playing");

/** What players achieved in finished games, by player and the game's order. */
export const PERFORMANCES: Kind<Performance> = yearly("performances");

/** Profiles, by player. */
export const PROFILES: Kind<Profile> = yearly("profiles");

/** Further devices, by player and the hash of the device's secret. */
export const DEVICES: Kind<true> = yearly("devices");

/** The players that single-use links lead to, by the hash of the link's token. */
export const LINKS: Kind<string> = { name: "links", format: 1, kept: () => LINK_LIFETIME };

/** Each day's deal, by day. */
export const DAILY_DEALS: Kind<Deal> = { name: "daily-deals", format: 1, kept: () => 2 * DAY };

/** The ids of daily games, by player and day. */
export const DAILY_GAMES: Kind<string> = { name: "daily-games", format: 1, kept: () => 2 * DAY };

/** Each day's table, by day and rank order. */
export const DAILY_RESULTS: Kind<DailyResult> = {
  name: "daily-results",
  format: 1,
  kept: () => 2 * DAY,
};

/** People's own decks, by id. */
export const DECKS: Kind<Deck> = yearly("decks");

/** Each player's decks, by player and the deck's id. */
export const SHELVES: Kind<Shelved> = yearly("shelves", 30 * DAY);

/** Pictures as base64 WebP, by the deck's id and the picture's number. */
export const PICTURES: Kind<string> = yearly("pictures", 30 * DAY);

function yearly<T>(name: string, grace: number = DAY): Kind<T> {
  return { name, format: 1, kept: () => YEAR, grace };
}
