// In this file, `pairs` is the number of pairs left, and `known` is how many of them have had one
// card seen.

const leads = new Map<number, number>();

/** Returns the mover's expected lead, in pairs, between two perfect players who never pass. */
export function expectedLead(pairs: number, known: number = 0): number {
  if (known === pairs) return pairs;
  const key = pairs * 256 + known;
  if (!leads.has(key)) leads.set(key, leadAfterNewCard(pairs, known));
  return leads.get(key)!;
}

/** Tells whether, after a first card that matched nothing, a known card beats a new one. */
export function prefersKnownCard(pairs: number, known: number): boolean {
  if (known === 0 || known >= pairs) return false;
  return -expectedLead(pairs, known + 1) > leadAfterSecondNewCard(pairs, known);
}

function leadAfterNewCard(pairs: number, known: number): number {
  const hit = known / (2 * pairs - known);
  const afterHit = known > 0 ? 1 + expectedLead(pairs - 1, known - 1) : 0;
  const afterMiss = prefersKnownCard(pairs, known)
    ? -expectedLead(pairs, known + 1)
    : leadAfterSecondNewCard(pairs, known);
  return hit * afterHit + (1 - hit) * afterMiss;
}

function leadAfterSecondNewCard(pairs: number, known: number): number {
  const strangers = 2 * (pairs - known - 1);
  // If the card matches the first card or a known one, somebody takes a pair and the same position
  // follows.
  const taken = 1 + expectedLead(pairs - 1, known);
  const nothing = strangers ? expectedLead(pairs, known + 2) : 0;
  return (taken - known * taken - strangers * nothing) / (1 + known + strangers);
}
