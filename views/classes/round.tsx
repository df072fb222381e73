import { formNameOf } from "@/features/classes/assignment.ts";
import type { Round } from "@/features/classes/game_fields.ts";
import { toPupils } from "@/views/addresses.ts";
import { Refresh } from "@/views/games/controls.tsx";
import { seatAnimals } from "@/views/games/names.ts";
import type { GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { isolated } from "@/views/parts/text.ts";

type RoundProps = GameProps & { round: Round };

/** Renders whose round this is, which of how many, and how far they have come in all. */
export function RoundMeter({ view, round, viewer: { t } }: RoundProps): Html {
  const [count, all] = [round.before + view.found, round.total];
  return (
    <p class="meter in-round">
      <bdi>{view.seats[0].name}</bdi>
      <progress value={count} max={all} aria-label={t("game.found", { count, all })}></progress>
      {t("classes.round", { number: round.number, rounds: round.rounds })}
    </p>
  );
}

/** Renders the panel over a pupil's board until the class starts. */
export function BeforeTheStart({ view, page, round, viewer }: RoundProps): Html {
  const { t } = viewer;
  return (
    <section class="lobby panel guest awaiting">
      <Art name={seatAnimals(view)[0]} />
      <h2>
        <bdi>{t("classes.youAreIn", { name: isolated(view.seats[0].name) })}</bdi>
      </h2>
      <Refresh view={view} page={page} viewer={viewer} />
      <a href={toPupils(viewer, round.assignment)}>{t("classes.someoneElse")}</a>
    </section>
  );
}

/** Renders the way on from a finished round, and the way to stop or to hand the device over. */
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
      <PostButton
        action={toPupils(viewer, assignment, "rounds")}
        fields={{ pupil: formNameOf(pupil) }}
        class={kind}
        autofocus={page.whole}
      >
        {t(number < rounds ? "classes.nextRound" : "classes.myResult")}
      </PostButton>
      {number < rounds && <a class="button" href={overview}>{t("classes.stopHere")}</a>}
    </>
  );
}
