import { type Face, hasRivals, type Pair } from "@/game/game.ts";
import { writingOn } from "@/game/lettering.ts";
import { presetOf } from "@/game/modes.ts";
import type { Options } from "@/game/options.ts";
import type { Result } from "@/game/result.ts";
import { seatAnimals } from "@/views/games/names.ts";
import type { EndingProps } from "@/views/games/props.ts";
import { Pile, seatLabel } from "@/views/games/scores.tsx";
import type { Html } from "@/views/html.ts";
import { aboutTheStars } from "@/views/journey/level.tsx";
import { StarRow } from "@/views/journey/stars.tsx";
import { Art, type ArtName, Avatar } from "@/views/parts/art.tsx";
import { FaceView } from "@/views/parts/face.tsx";
import { Figures } from "@/views/parts/figures.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import { Extras, NewBest, Wins } from "./extras.tsx";
import { verdict } from "./headline.ts";

const MAX_IN_A_ROW = 6;
const MAX_IN_A_FAN = 12;

/** Renders who won, large, with the pairs that were collected. */
export function Outcome(props: EndingProps): Html {
  const alone = !hasRivals(props.view);
  return (
    <section class={alone ? "outcome alone" : "outcome"} tabindex={0} aria-labelledby="verdict">
      <header>
        <Winners {...props} />
        <h2 id="verdict">{verdict(props)}</h2>
      </header>
      <div>
        <NewBest {...props} />
        {alone ? <OwnResult {...props} /> : <Standings {...props} />}
        <Wins {...props} />
        <ExtraCard {...props} />
        <Extras {...props} />
      </div>
    </section>
  );
}

function Winners({ view, result: { winners }, viewer: { t } }: EndingProps): Html {
  const animals = seatAnimals(view);
  if (winners.length === 0 || view.seats.length === 1 || presetOf(view.options.mode).noRivals) {
    return (
      <div class="winners">
        {view.stars
          ? <StarRow t={t} count={view.stars} />
          : <Art name={emblemOf(view.options, winners.length > 0)} />}
      </div>
    );
  }
  return (
    <div class={winners.length > 2 ? "winners many" : "winners"}>
      {winners.map((seat) => (
        <span>
          <Art name={animals[seat]} />
          <Art name="crown" class="crown" />
        </span>
      ))}
    </div>
  );
}

function emblemOf({ mode, scoring }: Options, won: boolean): ArtName {
  if (scoring) return won ? "trophy" : "hourglass";
  return mode === "little" ? "chick" : "tulip";
}

function OwnResult(props: EndingProps): Html {
  const { view, result, viewer: { t } } = props;
  const pairs = result.found.map(({ pair }) => pair);
  const pile = pairs.flat().some(writingOn)
    ? <WordsFound pairs={pairs.slice(-MAX_IN_A_FAN)} />
    : <Pile faces={view.pile} most={MAX_IN_A_FAN} />;
  if (!view.options.scoring && !view.deckErased) return pile;
  return (
    <>
      {pile}
      {view.options.scoring && (
        <Figures
          figures={[
            [t("figures.turns"), turnsIn(result)],
            [t("figures.time"), stopwatch(result.milliseconds)],
          ]}
        />
      )}
      <p class="quiet">{remark(props)}</p>
    </>
  );
}

// The list below the table has every pair, and is the one that a screen reader gets.
function WordsFound({ pairs }: { pairs: Pair[] }): Html {
  const side = (face: Face) => (
    <>
      {face.picture && <FaceView face={{ picture: face.picture }} />}
      {!face.picture || face.captioned ? <bdi lang={face.language}>{face.text ?? "♪"}</bdi> : null}
    </>
  );
  return (
    <ul class="words-found" aria-hidden="true">
      {pairs.map((pair) => <li>{pair.map(side)}</li>)}
    </ul>
  );
}

function remark(props: EndingProps): string {
  const { view, result, viewer: { t } } = props;
  if (view.deckErased) return t("result.deckErased");
  if (view.round?.closed) return t("problems.barred.closed");
  if (!result.cleared) return t("result.nextTime");
  if (view.round) {
    return t("classes.round", { number: view.round.number, rounds: view.round.rounds });
  }
  if (view.learn?.left) return t("learn.toGo", { count: view.learn.left });
  if (view.journey) return aboutTheStars(props);
  const unaided = view.seats.every(({ help }) => !help);
  const brilliant = unaided && turnsIn(result) <= (result.par ?? 0);
  return t(brilliant ? "verdict.brilliant" : "verdict.wellPlayed");
}

function turnsIn({ tallies }: Result): number {
  return tallies.reduce((sum, { turns }) => sum + turns, 0);
}

function Standings(props: EndingProps): Html {
  const { view: { seats, piles, deckErased }, viewer: { t } } = props;
  const animals = seatAnimals(props.view);
  const rank = (seat: number) => seats[seat].left ? -1 : seats[seat].pairs;
  const rows = [...seats.keys()].sort((one, other) => rank(other) - rank(one)).map((seat) => (
    <li class={`s${seat + 1}`}>
      <Avatar name={animals[seat]} />
      <span>{seatLabel(props, seat)}</span>
      <Pile faces={piles[seat]} most={MAX_IN_A_ROW} />
      <b>{seats[seat].pairs}</b>
    </li>
  ));
  return (
    <>
      <ol class={seats.length > 4 ? "standings crowd" : "standings"}>{rows}</ol>
      {deckErased && <p class="quiet">{t("result.deckErased")}</p>}
    </>
  );
}

function ExtraCard({ view, viewer: { t } }: EndingProps): Html | null {
  const extra = view.cards.find((shown) => shown?.extra);
  if (!extra?.face.picture) return null;
  return (
    <div class="odd-one">
      <FaceView face={extra.face} />
      {t("verdict.extra")}
    </div>
  );
}
