import { isArtDeck } from "@/decks/art.ts";
import { playerOf, type SchoolClass } from "@/features/classes/roster.ts";
import { readDeck } from "@/features/decks/records.ts";
import type { DeckAddress } from "@/features/learning/learning.ts";
import { isLearnable, itemsOf } from "@/features/learning/planning.ts";
import { readSummary, summariesOf } from "@/features/learning/records.ts";
import type { Ctx } from "@/routes/env.ts";
import { enrol } from "@/routes/middleware/player.ts";
import type { GivenDeck, LearntDeck } from "@/views/learning/lists.tsx";
import { wordsName } from "@/views/parts/languages.ts";

/** Returns whose progress a request is about: its member's if one is signed in, or else its player's. */
export function learnerOf({ var: { member, player } }: Ctx): string | undefined {
  return member ? playerOf(member) : player;
}

/** Returns the same, and creates a player if there is none. */
export async function enrolLearner(c: Ctx): Promise<string> {
  const member = c.get("member");
  return member ? playerOf(member) : await enrol(c);
}

/** Lists the decks that a request's learner is learning, apart from any that can no longer be learnt. */
export async function learntDecks(c: Ctx): Promise<LearntDeck[]> {
  const { store, clock } = c.get("deps");
  const listed = await Promise.all((await summariesOf(store, learnerOf(c))).map(async (summary) => {
    const { title, total = summary.total } = await presentState(c, summary.deck);
    return title
      ? [{ deck: summary.deck, title, summary: { ...summary, total }, now: clock.now() }]
      : [];
  }));
  return listed.flat();
}

/** Lists the decks that a class has been given, each with the progress of some of its members. */
export async function givenDecks(
  c: Ctx,
  { id, decks = [] }: SchoolClass,
  members: { id: string }[],
): Promise<GivenDeck[]> {
  const listed = await Promise.all(decks.map(async (deck) => {
    const { title, total } = await presentState(c, deck);
    if (!title) return [];
    const summaries = await Promise.all(members.map(async (member) => {
      const summary = await readSummary(
        c.get("deps").store,
        playerOf({ class: id, member: member.id }),
        deck,
      );
      return summary && { ...summary, total: total ?? summary.total };
    }));
    return [{ deck, title, summaries }];
  }));
  return listed.flat();
}

// An own deck may have gained pairs since a summary was written. One that is gone has no title.
async function presentState(
  c: Ctx,
  address: DeckAddress,
): Promise<{ title?: string; total?: number }> {
  const { deps: { store }, viewer: { t } } = c.var;
  if (isArtDeck(address.id)) {
    return {
      title: [t.label("artDecks", address.id), wordsName(address, t)].filter(Boolean).join(" · "),
    };
  }
  const deck = await readDeck(store, address.id);
  return deck && isLearnable(deck) ? { title: deck.title, total: itemsOf(deck).length } : {};
}
