import type { Html } from "../html.ts";
import { Art, Avatar } from "../parts/art.tsx";
import { FaceView } from "../parts/face.tsx";
import { Figures, stopwatch } from "../parts/table.tsx";
import { seatAnimals, seatNames } from "./names.ts";
import { Pile } from "./pile.tsx";
import type { EndingProps } from "./props.ts";
import { seatLabel } from "./scores.tsx";

const MOST_IN_A_ROW = 6;
const MOST_IN_A_FAN = 12;

/** Draws who won, large, with the pairs that were collected. */
export function Outcome(props: EndingProps): Html {
  const alone = props.sight.seats.length === 1;
  return (
    <section class={alone ? "outcome alone" : "outcome"} tabindex={0} aria-labelledby="verdict">
      <header>
        <Winners {...props} />
        <h2 id="verdict">{verdict(props)}</h2>
      </header>
      <div>
        {alone ? <OwnResult {...props} /> : <Standings {...props} />}
        <ExtraCard {...props} />
      </div>
    </section>
  );
}

function Winners({ sight, result: { winners } }: EndingProps): Html {
  const animals = seatAnimals(sight);
  if (winners.length === 0) {
    return (
      <div class="winners">
        <Art name="hourglass" />
      </div>
    );
  }
  if (sight.seats.length === 1) {
    return (
      <div class="winners">
        <Art name="trophy" />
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

function verdict({ sight, result, viewer: { t } }: EndingProps): string {
  const { winners } = result;
  if (sight.deckErased) return t("verdict.erased");
  if (winners.length === 0) return t(result.resigned ? "verdict.stopped" : "verdict.outOfTurns");
  if (sight.seats.length === 1) return t("verdict.cleared");
  if (winners.length > 1) return t("verdict.tie");
  return t("verdict.wins", { name: seatNames(sight, t)[winners[0]] });
}

function OwnResult(props: EndingProps): Html {
  const { sight, result, viewer: { t } } = props;
  return (
    <>
      <Pile faces={sight.piles[0]} most={MOST_IN_A_FAN} />
      <Figures
        figures={[
          [t("figures.turns"), result.tallies[0].turns],
          [t("figures.time"), stopwatch(result.milliseconds)],
        ]}
      />
      <p class="quiet">{remark(props)}</p>
    </>
  );
}

function remark({ sight, result, viewer: { t } }: EndingProps): string {
  if (sight.deckErased) return t("result.deckErased");
  if (!result.cleared) return t("result.nextTime");
  const brilliant = result.tallies[0].turns <= (result.par ?? 0);
  return t(brilliant ? "verdict.brilliant" : "verdict.wellPlayed");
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
