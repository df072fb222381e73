import { hasRivals } from "../../game/game.ts";
import { presetOf } from "../../game/modes.ts";
import type { Options } from "../../game/options.ts";
import type { Result } from "../../game/result.ts";
import type { Html } from "../html.ts";
import { StarRow } from "../journey/stars.tsx";
import { Art, type ArtName, Avatar } from "../parts/art.tsx";
import { FaceView } from "../parts/face.tsx";
import { Figures } from "../parts/figures.tsx";
import { stopwatch } from "../parts/stopwatch.ts";
import { NewBest } from "./best.tsx";
import { Extras } from "./extras.tsx";
import { verdict } from "./headline.ts";
import { aboutTheStars } from "./level.tsx";
import { seatAnimals } from "./names.ts";
import { Pile } from "./pile.tsx";
import type { EndingProps } from "./props.ts";
import { seatLabel } from "./scores.tsx";
import { Wins } from "./wins.tsx";

const MOST_IN_A_ROW = 6;
const MOST_IN_A_FAN = 12;

/** Draws who won, large, with the pairs that were collected. */
export function Outcome(props: EndingProps): Html {
  const alone = !hasRivals(props.sight);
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

function Winners({ sight, result: { winners }, viewer: { t } }: EndingProps): Html {
  const animals = seatAnimals(sight);
  if (winners.length === 0 || sight.seats.length === 1 || presetOf(sight.options.mode).noRivals) {
    return (
      <div class="winners">
        {sight.stars
          ? <StarRow t={t} count={sight.stars} />
          : <Art name={emblemOf(sight.options, winners.length > 0)} />}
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
  const { sight, result, viewer: { t } } = props;
  const pile = <Pile faces={sight.pile} most={MOST_IN_A_FAN} />;
  if (!sight.options.scoring && !sight.deckErased) return pile;
  return (
    <>
      {pile}
      {sight.options.scoring && (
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

function remark(props: EndingProps): string {
  const { sight, result, viewer: { t } } = props;
  if (sight.deckErased) return t("result.deckErased");
  if (sight.round?.closed) return t("problems.barred.closed");
  if (!result.cleared) return t("result.nextTime");
  if (sight.round) {
    return t("classes.round", { number: sight.round.number, rounds: sight.round.rounds });
  }
  if (sight.journey) return aboutTheStars(props);
  const unaided = sight.seats.every(({ help }) => !help);
  const brilliant = unaided && turnsIn(result) <= (result.par ?? 0);
  return t(brilliant ? "verdict.brilliant" : "verdict.wellPlayed");
}

function turnsIn({ tallies }: Result): number {
  return tallies.reduce((sum, { turns }) => sum + turns, 0);
}

function Standings(props: EndingProps): Html {
  const { sight: { seats, piles, deckErased }, viewer: { t } } = props;
  const animals = seatAnimals(props.sight);
  const rank = (seat: number) => seats[seat].left ? -1 : seats[seat].pairs;
  const rows = [...seats.keys()].sort((one, other) => rank(other) - rank(one)).map((seat) => (
    <li class={`s${seat + 1}`}>
      <Avatar name={animals[seat]} />
      <span>{seatLabel(props, seat)}</span>
      <Pile faces={piles[seat]} most={MOST_IN_A_ROW} />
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

function ExtraCard({ sight, viewer: { t } }: EndingProps): Html | null {
  const extra = sight.cards.find((shown) => shown?.extra);
  if (!extra?.face.picture) return null;
  return (
    <div class="odd-one">
      <FaceView face={extra.face} />
      {t("verdict.extra")}
    </div>
  );
}
