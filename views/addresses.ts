import type { DeckAddress } from "@/features/learning/learning.ts";
import { roomCode } from "@/features/rooms/room.ts";
import type { Viewer } from "./viewer.ts";

/** The fields of a query; `true` is a name alone, and one with no value is left out. */
export type Query = Record<string, string | number | boolean | undefined>;

/** What can be posted to a game. */
export type GameAction =
  | "flips"
  | "ticks"
  | "start"
  | "pause"
  | "resume"
  | "seats"
  | "removals"
  | "offers"
  | "resignation"
  | "rematch"
  | "practice"
  | "challenges"
  | "dismissal";

/** The kinds of player that have a page under `/for/`. */
export const AUDIENCES = ["families", "carers", "players"] as const;

/** One of those. */
export type Audience = typeof AUDIENCES[number];

/** What a deck can be saved as. */
export type DeckFile = "pairs.csv" | "pairs.json" | "deck.zip";

/** A place on a deck's page, which a link or a form's answer opens at. */
export type DeckPanel = "add" | "news" | "pairs" | "reading" | "settings" | `pair-${number}`;

/** What its maker can fetch from an assignment, or post to it. */
export type AssignmentPart =
  | "start"
  | "close"
  | "deletion"
  | "repeats"
  | "copies"
  | "settings"
  | "removals"
  | "events"
  | "race"
  | "results.json"
  | "results.csv"
  | "pairs.csv";

/** Every address that a page or a redirect names; `routes/` has the patterns that answer them. */
export const to = {
  home: "/",
  audience: (audience: Audience): string => `/for/${audience}`,
  help: "/help",
  helpOn: (topic: "classes"): string => `/help#${topic}`,
  privacy: "/privacy",
  preferences: "/preferences",
  switchAccess: "/preferences#switches",
  asset: (name: string): string => `/static/${name}`,

  setup: (query?: Query): string => asking("/new", query),
  games: "/games",
  game: (id: string, query?: Query): string => asking(`/games/${id}`, query),
  action: (id: string, action: GameAction): string => `/games/${id}/${action}`,
  events: (id: string, query?: Query): string => asking(`/games/${id}/events`, query),
  faces: (id: string): string => `/games/${id}/faces.css`,
  picture: (key: string): string => `/pictures/${key}`,
  gameSounds: (id: string): string => `/games/${id}/sounds`,
  gameSound: (id: string, sound: string): string => `/games/${id}/sounds/${sound}`,
  replay: (id: string, move?: number): string => asking(`/games/${id}/replay`, { move }),
  review: (id: string): string => `/games/${id}/replay#review`,
  room: (id: string): string => `/r/${roomCode(id)}`,
  daily: "/daily",
  day: (day: string): string => `/daily/${day}`,
  ranking: (day: string): string => `/daily/${day}#ranking`,
  journey: "/journey",
  level: (level: number): string => `/journey#level-${level}`,
  challenge: (id: string): string => `/challenges/${id}`,
  challengeName: (id: string): string => `/challenges/${id}/name`,

  library: "/library",
  decks: "/decks",
  newDeck: "/decks/new",
  newGentleDeck: "/decks/new?mode=gentle",
  deck: (id: string, query?: Query): string => asking(`/decks/${id}`, query),
  deckPanel: (id: string, panel: DeckPanel, query?: Query): string =>
    `${asking(`/decks/${id}`, query)}#${panel}`,
  deckPlay: (id: string, query?: Query): string => asking(`/decks/${id}/play`, query),
  deckPrint: (id: string, query?: Query): string => asking(`/decks/${id}/print`, query),
  deckFile: (id: string, file: DeckFile, query?: Query): string =>
    asking(`/decks/${id}/${file}`, query),
  deckPicture: (id: string, picture: string): string => `/decks/${id}/pictures/${picture}`,
  deckSound: (id: string, sound: string): string => `/decks/${id}/sounds/${sound}`,
  deckCopies: (id: string): string => `/decks/${id}/copies`,
  pairs: (deck: string, panel: DeckPanel): string => `/decks/${deck}/pairs#${panel}`,
  pair: (deck: string, pair: number): string => `/decks/${deck}/pairs/${pair}`,
  pairDeletion: (deck: string, pair: number): string => `/decks/${deck}/pairs/${pair}/deletion`,
  pairRestoration: (deck: string, pair: number): string =>
    `/decks/${deck}/pairs/${pair}/restoration`,
  deckSheets: (id: string): string => `/decks/${id}/sheets`,
  deckDeletion: (id: string): string => `/decks/${id}/deletion?then=list`,

  learning: "/learn",
  learn: ({ id, ...words }: DeckAddress, part?: "games" | "classes" | "deletion"): string =>
    asking(part ? `/learn/${id}/${part}` : `/learn/${id}`, words),

  embeddedDeck: (id: string, query?: Query): string => asking(`/embed/decks/${id}`, query),

  join: (code?: string): string => asking("/join", { code }),
  assignments: "/assignments",
  newAssignment: (query: Query): string => asking("/assignments/new", query),
  assignment: (id: string, query?: Query): string => asking(`/assignments/${id}`, query),
  assignmentPart: (id: string, part: AssignmentPart, query?: Query): string =>
    asking(`/assignments/${id}/${part}`, query),
  reportPicture: (id: string, picture: string): string => `/assignments/${id}/pictures/${picture}`,
  pupil: (id: string, pupil: string): string => `/assignments/${id}/pupils/${pupil}`,
  pupilDeletion: (id: string, pupil: string): string =>
    `/assignments/${id}/pupils/${pupil}/deletion`,
  embeddedAssignment: (id: string): string => `/embed/assignments/${id}`,

  classes: "/classes",
  newClass: "/classes/new",
  schoolClass: (id: string, part?: "members" | "marks.csv" | "sign-out" | "deletion"): string =>
    part ? `/classes/${id}/${part}` : `/classes/${id}`,
  cards: (id: string, member?: string): string => asking(`/classes/${id}/cards`, { member }),
  member: (id: string, member: string, part?: "cards" | "deletion"): string =>
    `/classes/${id}/members/${member}${part ? `/${part}` : ""}`,

  keys: "/me/keys",
  signOut: "/me/sign-out",
  otherDevices: "/me/devices/deletion",
  signIn: "/me/sign-in",
  me: (query?: Query): string => asking("/me", query),
  history: (query?: Query): string => `${asking("/me", query)}#history`,
  myDecks: (query?: Query): string => asking("/me/decks", query),
  myDevice: (query?: Query): string => asking("/me/device", query),
  myData: "/me/data.json",
  myDeletion: "/me/deletion",
  deviceLinks: "/me/links",
  deviceLink: (token: string): string => `/me/links/${token}`,
} as const;

/** Returns the address of an assignment's page for pupils, or of what they post to, in a frame too. */
export function toPupils(
  { frame }: Pick<Viewer, "frame">,
  id: string,
  action?: "pupils" | "rounds" | "retakes" | "practice",
  query?: Query,
): string {
  const page = frame ? to.embeddedAssignment(id) : to.assignment(id);
  return asking(action ? `${page}/${action}` : page, { pass: frame?.pass, ...query });
}

function asking(path: string, query: Query = {}): string {
  const fields = Object.entries(query).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? name : String(new URLSearchParams({ [name]: String(value) }));
  });
  return fields.length > 0 ? `${path}?${fields.join("&")}` : path;
}
