import { roomCode } from "../game/game.ts";

/** The fields of a query; `true` is a name alone, and one with no value is left out. */
export type Query = Record<string, string | number | boolean | undefined>;

/** What can be posted to a game. */
export type GameAction =
  | "flips"
  | "ticks"
  | "start"
  | "seats"
  | "removals"
  | "offers"
  | "resignation"
  | "rematch"
  | "practice";

/** Every address that a page or a redirect names; `routes/` has the patterns that answer them. */
export const to = {
  home: "/",
  help: "/help",
  preferences: "/preferences",
  asset: (name: string): string => `/static/${name}`,

  setup: (query?: Query): string => asking("/new", query),
  games: "/games",
  game: (id: string, query?: Query): string => asking(`/games/${id}`, query),
  action: (id: string, action: GameAction): string => `/games/${id}/${action}`,
  events: (id: string, query?: Query): string => asking(`/games/${id}/events`, query),
  faces: (id: string): string => `/games/${id}/faces.css`,
  replay: (id: string, move?: number): string => asking(`/games/${id}/replay`, { move }),
  room: (id: string): string => `/r/${roomCode(id)}`,
  daily: "/daily",
  day: (day: string): string => `/daily/${day}`,

  library: "/library",
  decks: "/decks",
  newDeck: "/decks/new",
  deck: (id: string): string => `/decks/${id}`,
  deckPlay: (id: string): string => `/decks/${id}/play`,
  deckPrint: (id: string): string => `/decks/${id}/print`,
  deckExport: (id: string, format: "csv" | "json"): string => `/decks/${id}/pairs.${format}`,
  deckPicture: (id: string, picture: number | string): string => `/decks/${id}/pictures/${picture}`,
  deckDeletion: (id: string): string => `/decks/${id}/deletion`,

  me: (query?: Query): string => asking("/me", query),
  myData: "/me/data.json",
  myDeletion: "/me/deletion",
  deviceLinks: "/me/links",
  deviceLink: (token: string): string => `/me/links/${token}`,
} as const;

function asking(path: string, query: Query = {}): string {
  const fields = Object.entries(query).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? name : String(new URLSearchParams({ [name]: String(value) }));
  });
  return fields.length > 0 ? `${path}?${fields.join("&")}` : path;
}
