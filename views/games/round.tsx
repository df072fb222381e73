import type { Round } from "../../game/game.ts";
import { toPupils } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Press } from "../parts/form.tsx";
import { isolated } from "../parts/text.ts";
import { Refresh } from "./controls.tsx";
import { seatAnimals } from "./names.ts";
import type { GameProps } from "./props.ts";

type RoundProps = GameProps & { round: Round };

/** Draws whose round this is, which of how many, and how far they have come in all. */
export function RoundMeter({ sight, round, viewer: { t } }: RoundProps): Html {
  const [count, all] = [round.before + sight.found, round.total];
  return (
    <p class="meter in-round">
      <bdi>{sight.seats[0].name}</bdi>
      <progress value={count} max={all} aria-label={t("game.found", { count, all })}></progress>
      {t("classes.round", { number: round.number, rounds: round.rounds })}
    </p>
  );
}

/** Draws the panel over a pupil's board until the class starts. */
export function BeforeTheStart({ sight, page, round, viewer }: RoundProps): Html {
  const { t } = viewer;
  return (
    <section class="lobby panel guest awaiting">
      <Art name={seatAnimals(sight)[0]} />
      <h2>
        <bdi>{t("classes.youAreIn", { name: isolated(sight.seats[0].name) })}</bdi>
      </h2>
      <Refresh sight={sight} page={page} viewer={viewer} />
      <a href={toPupils(viewer, round.assignment)}>{t("classes.someoneElse")}</a>
    </section>
  );
}

/** Draws the way on from a finished round, and the way to stop or to hand the device over. */
export function AfterTheRound({ page, round, viewer }: RoundProps): Html {
  const { t } = viewer;
  const { assignment, pupil, number, rounds, closed } = round;
  const overview = toPupils(viewer, assignment);
  const kind = "button primary large";
  if (closed) {
    return <a class={kind} href={overview} autofocus={page.whole}>{t("classes.myResult")}</a>;
  }
  return (
    <>
      <Press
        action={toPupils(viewer, assignment, "rounds")}
        fields={{ pupil }}
        class={kind}
        autofocus={page.whole}
      >
        {t(number < rounds ? "classes.nextRound" : "classes.myResult")}
      </Press>
      {number < rounds && <a class="button" href={overview}>{t("classes.stopHere")}</a>}
    </>
  );
}
