import type { PlayerView } from "@/features/games/player_view.ts";
import { hasRivals } from "@/game/game.ts";
import { isJudged, type Result, type Tally } from "@/game/result.ts";
import type { Mark } from "@/game/review/review.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { placeName, seatAnimals, seatNames } from "@/views/games/names.ts";
import type { Html } from "@/views/html.ts";
import { Art, Avatar } from "@/views/parts/art.tsx";
import { Bars } from "@/views/parts/chart.tsx";
import { type Figure, Figures } from "@/views/parts/figures.tsx";
import { Panel, PanelTitle } from "@/views/parts/panel.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import type { Viewer } from "@/views/viewer.ts";
import { placed, Sign, TurnKey, TurnStrip } from "./turn_strip.tsx";

interface ReviewProps {
  viewer: Viewer;
  view: PlayerView;
  result: Result;
}

const FIGURES = ["pairs", "turns", "run", "score"] as const;
const JUDGED_FIGURES = [...FIGURES, "slips", "lucky"] as const;

/**
 * Renders a game's review: each seat's figures and turns, the turns compared with par, and the
 * slips and lucky matches.
 */
export function Review(props: ReviewProps): Html {
  const { viewer: { t }, view, result } = props;
  const judged = isJudged(view.options);
  const { slips, lucky }: Partial<Tally> = judged ? result.tallies[0] : {};
  return (
    <div id="review" class="page" data-slips={slips} data-lucky={lucky} data-par={result.par}>
      <section class="panel">
        <Heading {...props} />
        {hasRivals(view) && <Standings {...props} />}
        {view.seats.map((_, seat) => <SeatReview {...props} seat={seat} />)}
        {result.turns.length > 0 && <Legend {...props} />}
      </section>
      {result.cleared && <Pace {...props} />}
      {judged && <Moments {...props} />}
      <a class="button primary large" href={to.game(view.id)}>{t("replay.back")}</a>
    </div>
  );
}

/** Explains a slip or a lucky match. */
export function markText(view: PlayerView, note: Mark, t: Translator): string {
  if (note.mark === "lucky") return t("replay.lucky");
  const when = note.seenInTurn
    ? t("replay.inTurn", { turn: note.seenInTurn })
    : t("replay.inPreview");
  if (note.forgot === "second") return t("replay.slipAgain", { when });
  return t("replay.slip", { when, place: placeName(view, note.card, t) });
}

function Heading({ viewer: { t }, result }: ReviewProps): Html {
  return (
    <div class="review-head">
      <PanelTitle title={t("replay.review")} art="medal" />
      <p>
        <Art name="hourglass" /> {t("figures.time")} <b>{stopwatch(result.milliseconds)}</b>
      </p>
    </div>
  );
}

function Standings({ viewer: { t }, view, result }: ReviewProps): Html {
  const bars = seatNames(view, t).map((name, seat) => {
    const { pairs } = result.tallies[seat];
    return { name, kind: `s${seat + 1}`, value: pairs, written: t("game.pairs", { count: pairs }) };
  });
  return <Bars bars={bars.toSorted((one, other) => other.value - one.value)} />;
}

function SeatReview(props: ReviewProps & { seat: number }): Html {
  const { viewer: { t }, view, result, seat } = props;
  const named = isJudged(view.options) ? JUDGED_FIGURES : FIGURES;
  const figures = named.map((name): Figure => [t(`figures.${name}`), result.tallies[seat][name]]);
  const turns = placed(result.turns).filter((turn) => turn.seat === seat);
  const alone = view.seats.length === 1;
  return (
    <div class={`seat-review ${alone ? "lilac" : `s${seat + 1}`}`}>
      {!alone && <SeatHeading {...props} />}
      <Figures figures={figures} />
      <TurnStrip t={t} game={view.id} turns={turns} />
    </div>
  );
}

function SeatHeading({ viewer: { t }, view, result, seat }: ReviewProps & { seat: number }): Html {
  const standing = result.ending === "tie" ? "tie" : "won";
  return (
    <h3>
      <Avatar name={seatAnimals(view)[seat]} /> {seatNames(view, t)[seat]}{" "}
      {result.leavers.includes(seat) && <small>{t("room.left")}</small>}
      {result.winners.includes(seat) && (
        <small>
          <Art name="crown" /> {t(`me.standings.${standing}`)}
        </small>
      )}
    </h3>
  );
}

function Legend({ viewer: { t }, view, result }: ReviewProps): Html {
  const told = seatNames(view, t).map((name, seat) => {
    const finds = result.turns.filter((turn) => turn.seat === seat && turn.matched);
    const turns = t.and(finds.map(({ turn }) => turn));
    return t("replay.foundIn", { name, count: finds.length, turns });
  });
  return (
    <div id="legend">
      <TurnKey t={t} judged={isJudged(view.options)} />
      <small>{t("replay.pressTurn")}</small>
      <p class="spoken">{told.join(" ")}</p>
    </div>
  );
}

function Pace({ viewer: { t }, result: { turns, par } }: ReviewProps): Html | null {
  if (par === undefined) return null;
  const bars = [
    { name: t("figures.turns"), value: turns.length, written: t.number(turns.length) },
    { name: t("figures.par"), kind: "yardstick", value: par, written: t.number(par) },
  ];
  return (
    <Panel title={t("replay.pace")} art="compass" lead={t("replay.aboutPar")}>
      <Bars bars={bars} />
    </Panel>
  );
}

function Moments({ viewer: { t }, view, result }: ReviewProps): Html {
  const names = seatNames(view, t);
  const moments = placed(result.turns).flatMap(({ turn, seat, move, note }) =>
    !note ? [] : (
      <li>
        <Sign outcome={note.mark} />
        <p>
          <a href={to.replay(view.id, move)}>{t("game.turn", { turn })}</a>{" "}
          {names.length > 1 && `${names[seat]}: `}
          {markText(view, note, t)}
        </p>
      </li>
    )
  );
  return (
    <Panel title={t("replay.moments")} art="clover">
      {moments.length ? <ol class="moments">{moments}</ol> : <p>{t("replay.noMoments")}</p>}
    </Panel>
  );
}
