import { isArtDeck } from "@/decks/art.ts";
import { playerOf, type SchoolClass } from "@/features/classes/roster.ts";
import { readDeck } from "@/features/decks/records.ts";
import { type DeckAddress, hasWork } from "@/features/learning/learning.ts";
import { readSummary, summariesOf } from "@/features/learning/records.ts";
import type { Ctx } from "@/routes/env.ts";
import type { GivenDeck, LearntDeck } from "@/views/learning/lists.tsx";
import { wordsName } from "@/views/parts/languages.ts";

/** Returns whose progress a request is about: its member's if one is signed in, or else its player's. */
export function learnerOf({ var: { member, player } }: Ctx): string | undefined {
  return member ? playerOf(member) : player;
}

/** Lists the decks that a request's learner is learning, apart from any that have been deleted. */
export async function learntDecks(c: Ctx, { withWork = false } = {}): Promise<LearntDeck[]> {
  const { store, clock } = c.get("deps");
  const summaries = (await summariesOf(store, learnerOf(c))).filter((one) =>
    !withWork || hasWork(one, clock.now())
  );
  const named = await Promise.all(summaries.map(async (summary) => {
    const title = await titleOf(c, summary.deck);
    return title === undefined ? [] : [{ deck: summary.deck, title, summary, now: clock.now() }];
  }));
  return named.flat();
}

/** Lists the decks that a class has been given, each with the progress of some of its members. */
export async function givenDecks(
  c: Ctx,
  { id, decks = [] }: SchoolClass,
  members: { id: string }[],
): Promise<GivenDeck[]> {
  const { store } = c.get("deps");
  const named = await Promise.all(decks.map(async (deck) => {
    const title = await titleOf(c, deck);
    if (title === undefined) return [];
    const learners = members.map((member) => playerOf({ class: id, member: member.id }));
    return [{
      deck,
      title,
      summaries: await Promise.all(learners.map((one) => readSummary(store, one, deck))),
    }];
  }));
  return named.flat();
}

async function titleOf(
  { var: { deps, viewer: { t } } }: Ctx,
  deck: DeckAddress,
): Promise<string | undefined> {
  if (!isArtDeck(deck.id)) return (await readDeck(deps.store, deck.id))?.title;
  return [t.label("artDecks", deck.id), wordsName(deck, t)].filter(Boolean).join(" · ");
}
