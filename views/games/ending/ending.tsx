import { dealsTwins } from "@/decks/art.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { hasRivals } from "@/game/game.ts";
import { presetOf } from "@/game/modes.ts";
import type { Result } from "@/game/result.ts";
import { to, toPupils } from "@/views/addresses.ts";
import { AfterTheRound } from "@/views/classes/round.tsx";
import type { EndingProps, GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { AfterTheLevel } from "@/views/journey/level.tsx";
import { GoOn } from "@/views/learning/lists.tsx";
import { classes } from "@/views/parts/class_names.ts";
import { Confetti } from "@/views/parts/confetti.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Outcome } from "./outcome.tsx";

/**
 * Renders the result as a panel over the table, which can be folded away, and the next action. It
 * appears after a delay, so that the finished board is seen, unless the page was opened after the
 * end.
 */
export function Ending(props: EndingProps): Html {
  const { view, result, page, viewer: { t } } = props;
  // After a solo loss the panel starts folded, so that the player sees where the cards lay.
  const unfolded = result.winners.length > 0 || hasRivals(view) || view.deckErased ||
    !view.options.scoring;
  const tint = result.winners.length === 1 && view.seats.length > 1 && `s${result.winners[0] + 1}`;
  return (
    <div id="ending" class={classes("ending", tint)} data-at-once={page.whole ? "" : undefined}>
      <div class="actions">
        {view.round ? <AfterTheRound {...props} round={view.round} /> : <RoundOutcome {...props} />}
      </div>
      <details open={unfolded}>
        <summary class="round beside-menu" aria-label={t("result.toggle")}></summary>
        <Outcome {...props} />
      </details>
      {isCheered(view, result) && <Confetti />}
    </div>
  );
}

/** Tells whether the viewer has something to celebrate. */
export function isCheered({ seats, role }: PlayerView, { winners }: Result): boolean {
  return winners.some((seat) => seats[seat].mine || !role.seated);
}

function RoundOutcome(props: EndingProps): Html {
  const { journey, role } = props.view;
  if (props.view.learn) {
    const { page, viewer: { t } } = props;
    return (
      <GoOn deck={props.view.learn.deck} class="button primary large" autofocus={page.whole}>
        {t("classes.carryOn")}
      </GoOn>
    );
  }
  if (props.view.practiceOf) return <NextStep {...props} />;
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
  const { view, page, viewer: { t } } = props;
  const link = linkOnward(props);
  if (link) {
    return <a class="button primary large" href={link[0]} autofocus={page.whole}>{link[1]}</a>;
  }
  const label = view.rematchCalled ? "joinRematch" : hasRivals(view) ? "rematch" : "again";
  return (
    <PostButton
      action={to.action(view.id, "rematch")}
      class="button primary large"
      autofocus={page.whole}
    >
      {t(`result.${label}`)}
    </PostButton>
  );
}

// A small child has one button, so that no tap leads away from the game.
function Review({ view: { id, options }, viewer: { t } }: GameProps): Html | null {
  if (presetOf(options.mode).wordless) return null;
  return (
    <a class="button" href={to.replay(id)}>
      {t(options.scoring ? "result.review" : "calm.lookBack")}
    </a>
  );
}

function Practice({ view, result: { slipped }, viewer: { t } }: EndingProps): Html | null {
  if (slipped.length === 0 || dealsTwins(view.options)) return null;
  return (
    <PostButton action={to.action(view.id, "practice")}>
      {t("result.practise", { count: slipped.length })}
    </PostButton>
  );
}

function linkOnward({ view, viewer }: GameProps): [string, string] | undefined {
  const { t } = viewer;
  if (view.practiceOf) return [toPupils(viewer, view.practiceOf), t("classes.myResult")];
  const day = view.daily ?? view.pastDaily;
  if (day) return [to.ranking(day), t("result.ranking")];
  if (view.entry && view.challenge) return [to.challenge(view.challenge), t("challenge.see")];
  if (view.role.seated) return;
  return view.rematchCalled ? [to.room(view.series), t("room.follow")] : [to.home, t("site.again")];
}
