// Each takedown removes last the record by which it finds the rest, so one that was interrupted can
// be run again.
import { isArtDeck } from "@/decks/art.ts";
import { changeProfile } from "@/features/account/profiles.ts";
import { eraseEntry } from "@/features/challenges/personal_data.ts";
import { CHALLENGES, entriesIn, readChallenge } from "@/features/challenges/records.ts";
import { eraseClass } from "@/features/classes/class_jobs.ts";
import { readClass } from "@/features/classes/class_records.ts";
import { eraseAssignment, erasePairsOf } from "@/features/classes/erasing.ts";
import { ASSIGNMENTS, readAssignment } from "@/features/classes/records.ts";
import { DAILY_GAMES } from "@/features/daily/daily_games.ts";
import { DAILY_RESULTS, rankOf } from "@/features/daily/records.ts";
import { DECK_INDEX } from "@/features/decks/deck_index.ts";
import { eraseDeckContents, eraseFromGames } from "@/features/decks/erasing.ts";
import { PICTURES, SOUNDS } from "@/features/decks/media.ts";
import { readDeck, removeDeck } from "@/features/decks/records.ts";
import { GAME_RESULTS } from "@/features/games/history.ts";
import { orderOf } from "@/features/games/order.ts";
import { changeGame, dropGame, GAMES, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { roomWithCode } from "@/features/rooms/records.ts";
import { playersIn } from "@/game/game.ts";
import { isSameName } from "@/game/text.ts";
import type { Kind } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { pathOf, type Target } from "./target.ts";

/** The store to work on, and where lines of progress go. */
export interface Takedown {
  store: Store;
  report(line: string): void;
}

/** Removes one kind of thing, and returns a sentence on what it did, or nothing if there was none. */
type Remover = (takedown: Takedown, id: string, name: string) => Promise<string | undefined>;

const REMOVERS: Record<Target["kind"], Remover> = {
  deck: takeDownDeck,
  game: takeDownGame,
  room: async (takedown, code) => {
    const game = await roomWithCode(takedown.store, code);
    return game && await takeDownGame(takedown, game);
  },
  assignment: takeDownAssignment,
  class: takeDownClass,
  challenge: takeDownChallenge,
  daily: takeDownName,
};

const PAGE = 200;

/**
 * Removes a target, or a name from a daily table, and says what it did. If there is no such thing, it
 * changes nothing and returns nothing.
 */
export async function takeDown(
  takedown: Takedown,
  { kind, id }: Target,
  name: string = "",
): Promise<string | undefined> {
  const done = await REMOVERS[kind](takedown, id, name);
  if (done) await takedown.store.scrub();
  return done;
}

// The deck itself goes first, so that nobody deals from it meanwhile. Its games name it, so they are
// found without it, also after its maker has deleted it.
async function takeDownDeck(takedown: Takedown, id: string): Promise<string | undefined> {
  const { store, report } = takedown;
  const deck = await readDeck(store, id);
  await removeDeck(store, id);
  if (deck) await store.remove(DECK_INDEX, [deck.owner, id]);
  const assignments = await idsWhere(
    takedown,
    ASSIGNMENTS,
    (set) => !set.takenDown && (set.source ?? set.options.deck) === id,
  );
  const decks = new Set([id, ...assignments]);
  const games = await idsWhere(takedown, GAMES, ({ options }) => decks.has(options.deck));
  if (!deck && assignments.length + games.length === 0 && !await hasMedia(store, id)) return;
  for (const assignment of assignments) await erasePairsOf(store, assignment, deck?.title);
  for (const [at, game] of games.entries()) {
    await eraseFromGames(store, [game], decks);
    report(`${at + 1} of ${games.length} games cleared`);
  }
  await eraseDeckContents(store, id);
  return `Removed the deck, and its cards from ${counted(games, "game")} and ${
    counted(assignments, "assignment")
  }.`;
}

// A deck that its maker has deleted leaves its pictures and sounds.
async function hasMedia(store: Store, deck: string): Promise<boolean> {
  const [pictures, sounds] = [
    await store.list(PICTURES, [deck], { limit: 1 }),
    await store.list(SOUNDS, [deck], { limit: 1 }),
  ];
  return pictures.length + sounds.length > 0;
}

async function withFollowUps(store: Store, id: string | undefined): Promise<StoredGame[]> {
  const game = id && await readGame(store, id);
  return game ? [game, ...await withFollowUps(store, game.rematch ?? game.sequel)] : [];
}

// The games that followed from it hold the same names.
async function takeDownGame(takedown: Takedown, id: string): Promise<string | undefined> {
  const { store } = takedown;
  const chain = await withFollowUps(store, id);
  if (chain.length === 0) return;
  for (const one of chain.toReversed()) {
    if (one.challenge && !one.entry) await takeDownChallenge(takedown, one.challenge);
    await removeGame(store, one.id);
  }
  return `Removed ${
    counted(chain, "game")
  }: this one, and those that it leads on to.${await deckNote(store, chain[0].options.deck)}`;
}

async function takeDownChallenge({ store }: Takedown, id: string): Promise<string | undefined> {
  const challenge = await readChallenge(store, id);
  if (!challenge) return;
  const entries = await entriesIn(store, id);
  for (const { game, player } of entries) {
    await removeGame(store, game);
    // An entry outlives a game that was left unfinished.
    await eraseEntry(store, id, player);
  }
  await store.remove(CHALLENGES, [id]);
  return `Removed the challenge and its ${counted(entries, "game")}.${await deckNote(
    store,
    challenge.options.deck,
  )}`;
}

async function takeDownAssignment(takedown: Takedown, id: string): Promise<string | undefined> {
  const { store } = takedown;
  const assignment = await readAssignment(store, id);
  if (!assignment) return;
  // A teacher's own deletion leaves the pupils' practice games.
  for (const game of await idsWhere(takedown, GAMES, ({ practiceOf }) => practiceOf === id)) {
    await removeGame(store, game);
  }
  const note = await deckNote(store, assignment.options.deck);
  await eraseAssignment(store, id);
  return `Removed the assignment, with its ${
    counted(assignment.pupils, "pupil")
  } and their games.${note}`;
}

async function takeDownClass({ store }: Takedown, id: string): Promise<string | undefined> {
  const { members, assignments } = await readClass(store, id) ?? {};
  if (!members || !assignments) return;
  await eraseClass(store, id);
  return `Removed the class, with its ${counted(members, "member")} and ${
    counted(assignments, "assignment")
  }.`;
}

// The result stays, with no name. The profile would offer the name again tomorrow.
async function takeDownName(
  { store }: Takedown,
  day: string,
  name: string,
): Promise<string | undefined> {
  const lines = (await store.list(DAILY_RESULTS, [day])).filter(({ value }) =>
    isSameName(value.name, name)
  );
  for (const { ids, value } of lines) {
    const game = await store.read(DAILY_GAMES, [value.player, day]);
    if (game) await changeGame(store, game, (played) => ({ game: nameless(played) }));
    await store.change(async (draft) => {
      await changeProfile(draft, value.player, () => ({ name: undefined }));
      draft.put(DAILY_RESULTS, ids, { ...value, name: "" });
    });
  }
  if (lines.length > 0) return `Removed the name from ${counted(lines, "line")} of ${day}.`;
}

function nameless(game: StoredGame): StoredGame {
  return {
    ...game,
    seats: game.seats.map((seat) => ({ ...seat, name: "" })),
    edits: game.edits + 1,
  };
}

// A game goes with its players' results, and with its line in a daily table or a challenge.
async function removeGame(store: Store, id: string): Promise<void> {
  const game = await readGame(store, id);
  if (!game) return;
  for (const player of playersIn(game)) {
    const result = await store.read(GAME_RESULTS, [player, orderOf(game)]);
    if (result?.daily) await store.remove(DAILY_RESULTS, [result.daily, rankOf(result)]);
    if (game.challenge) await eraseEntry(store, game.challenge, player);
    await store.remove(GAME_RESULTS, [player, orderOf(game)]);
  }
  await store.change(async (draft) => dropGame(draft, await readGame(draft, id) ?? game));
}

// Whoever reports a game cannot see its deck's address, so the host is told it.
async function deckNote(store: Store, deck: string): Promise<string> {
  if (isArtDeck(deck)) return "";
  const id = (await readAssignment(store, deck))?.source ?? deck;
  return `\nThe cards came from ${pathOf({ kind: "deck", id })}, which was not taken down.`;
}

// No index leads to every copy, and least of all to those of format 1, so all records of a kind are read.
async function idsWhere<T>(
  { store, report }: Takedown,
  kind: Kind<T>,
  test: (value: T) => boolean,
): Promise<string[]> {
  const ids: string[] = [];
  for (let read = 0, after: readonly string[] | undefined;;) {
    const page = await store.list(kind, [], { limit: PAGE, after });
    ids.push(...page.filter(({ value }) => test(value)).map(({ ids }) => ids[0]));
    if (page.length < PAGE) return ids;
    after = page.at(-1)!.ids;
    report(`${read += PAGE} ${kind.name} searched`);
  }
}

function counted({ length }: readonly unknown[], noun: string): string {
  return `${length} ${noun}${length === 1 ? "" : "s"}`;
}
