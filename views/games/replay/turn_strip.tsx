import type { ReviewedTurn } from "@/game/review/review.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";

const SIGNS = { pair: "star", lucky: "clover", miss: undefined, slip: "question" } as const;

type Outcome = keyof typeof SIGNS;

/** A turn, and the step of the replay that shows its cards. */
export type PlacedTurn = ReviewedTurn & { move: number };

interface StripProps {
  t: Translator;
  game: string;
  turns: PlacedTurn[];
}

/** Finds each turn that counts in the replay. */
export function placed(turns: ReviewedTurn[]): PlacedTurn[] {
  let move = 0;
  return turns.map((turn) => ({ ...turn, move: move += turn.cards.length }))
    .filter(({ abandoned }) => !abandoned);
}

/** Renders a small card for each turn, which shows how it went and leads to it in the replay. */
export function TurnStrip({ t, game, turns }: StripProps): Html | null {
  if (turns.length === 0) return null;
  const items = turns.map(({ turn, move, note, matched }) => {
    const outcome = note?.mark ?? (matched ? "pair" : "miss");
    const label = `${t("game.turn", { turn })}: ${t(`replay.outcomes.${outcome}`)}`;
    return (
      <li>
        <a href={to.replay(game, move)} aria-label={label}>
          <Sign outcome={outcome} />
          {turn}
        </a>
      </li>
    );
  });
  return <ol class="turn-strip">{items}</ol>;
}

/** Says what each sign of a strip of turns means. */
export function TurnKey({ t, judged = true }: { t: Translator; judged?: boolean }): Html {
  const outcomes = (judged ? Object.keys(SIGNS) : ["pair", "miss"]) as Outcome[];
  const items = outcomes.map((outcome) => (
    <li>
      <Sign outcome={outcome} />
      {t(`replay.outcomes.${outcome}`)}
    </li>
  ));
  return <ul class="chart-key">{items}</ul>;
}

/** Renders how a turn went, by a shape of its own. */
export function Sign({ outcome }: { outcome: Outcome }): Html {
  const name = SIGNS[outcome];
  return <span class="turn-sign" data-outcome={outcome}>{name && <Art name={name} />}</span>;
}
