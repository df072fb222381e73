import { dealsTwins } from "../../decks/art.ts";
import { hasRivals } from "../../game/game.ts";
import { presetOf } from "../../game/modes.ts";
import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { classes } from "../parts/classes.ts";
import { Confetti } from "../parts/confetti.tsx";
import { Press } from "../parts/form.tsx";
import { AfterTheLevel } from "./level.tsx";
import { AfterTheRound } from "./round.tsx";
import { Outcome } from "./outcome.tsx";
import type { EndingProps, GameProps } from "./props.ts";

/**
 * Draws the end as a scene over the table, which folds away, and the one next step. It waits for the
 * finished board to be seen, unless the page was opened after the end.
 */
export function Ending(props: EndingProps): Html {
  const { sight, result, page, viewer: { t } } = props;
  // Who has lost alone wants to see where the cards lay.
  const unfolded = result.winners.length > 0 || hasRivals(sight) || sight.deckErased ||
    !sight.options.scoring;
  const tint = result.winners.length === 1 && sight.seats.length > 1 && `s${result.winners[0] + 1}`;
  return (
    <div id="ending" class={classes("ending", tint)} data-at-once={page.whole ? "" : undefined}>
      <div class="actions">
        {sight.round ? <AfterTheRound {...props} round={sight.round} /> : <Onward {...props} />}
      </div>
      <details open={unfolded}>
        <summary class="round beside-menu" aria-label={t("result.toggle")}></summary>
        <Outcome {...props} />
      </details>
      {isCheered(sight, result) && <Confetti />}
    </div>
  );
}

/** Tells whether the viewer has something to celebrate. */
export function isCheered({ seats, role }: Sight, { winners }: Result): boolean {
  return winners.some((seat) => seats[seat].mine || !role.seated);
}

function Onward(props: EndingProps): Html {
  const { journey, role } = props.sight;
  if (journey && role.seated) return <AfterTheLevel {...props} level={journey} />;
  return (
    <>
      <NextStep {...props} />
      <Practice {...props} />
      <Review {...props} />
    </>
  );
}

// With no script the end is a new page, and the keyboard must not start from its top.
function NextStep(props: GameProps): Html {
  const { sight, page, viewer: { t } } = props;
  const link = linkOnward(props);
  if (link) {
    return <a class="button primary large" href={link[0]} autofocus={page.whole}>{link[1]}</a>;
  }
  const label = sight.rematchCalled ? "joinRematch" : hasRivals(sight) ? "rematch" : "again";
  return (
    <Press
      action={to.action(sight.id, "rematch")}
      class="button primary large"
      autofocus={page.whole}
    >
      {t(`result.${label}`)}
    </Press>
  );
}

// A small child has one button, so that no tap leads away from the game.
function Review({ sight: { id, options }, viewer: { t } }: GameProps): Html | null {
  if (presetOf(options.mode).wordless) return null;
  return (
    <a class="button" href={to.replay(id)}>
      {t(options.scoring ? "result.review" : "calm.lookBack")}
    </a>
  );
}

function Practice({ sight, result: { slipped }, viewer: { t } }: EndingProps): Html | null {
  if (slipped.length === 0 || dealsTwins(sight.options)) return null;
  return (
    <Press action={to.action(sight.id, "practice")}>
      {t("result.practise", { count: slipped.length })}
    </Press>
  );
}

function linkOnward({ sight, viewer: { t } }: GameProps): [string, string] | undefined {
  if (sight.daily) return [to.ranking(sight.daily), t("result.ranking")];
  if (sight.entry && sight.challenge) return [to.challenge(sight.challenge), t("challenge.see")];
  if (sight.role.seated) return;
  return sight.rematchCalled
    ? [to.room(sight.series), t("room.follow")]
    : [to.home, t("site.again")];
}
