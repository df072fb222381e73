import { type Beaten, isExercise } from "@/features/games/stored_game.ts";
import { MAX_STARS } from "@/features/journey/stars.ts";
import type { Options } from "@/game/options.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { seatNames } from "@/views/games/names.ts";
import type { EndingProps, GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";

/** Tallies the games that each seat has won, from the first rematch on. */
export function Wins({ view, viewer: { t } }: GameProps): Html | null {
  const { seats, options, result } = view;
  const all = seats.reduce((sum, { wins }) => sum + wins, 0);
  if (!options.scoring || all <= (result?.ending === "won" ? 1 : 0)) return null;
  const tally = seatNames(view, t).map((name, seat) => (
    <li data-wins={seats[seat].wins}>
      {name} <b>{seats[seat].wins}</b>
    </li>
  ));
  return (
    <div id="wins" class="wins">
      {t("result.winsSoFar")}
      <ul>{tally}</ul>
    </div>
  );
}

/** Says that a game is its winner's new best, and what the old one was. */
export function NewBest({ view: { beaten, seats }, viewer: { t } }: GameProps): Html | null {
  if (!beaten) return null;
  return (
    <p id="best" class="streak">
      <Art name="medal" />
      {t("best.new")}
      <small>{t("best.before", { result: oldBest(beaten, seats.length === 1, t) })}</small>
    </p>
  );
}

function oldBest(beaten: Beaten, alone: boolean, t: Translator): string {
  if ("stars" in beaten) return t("journey.stars", { count: beaten.stars, all: MAX_STARS });
  const line = t("daily.line", { turns: beaten.turns, time: stopwatch(beaten.milliseconds) });
  return alone ? line : `${t("game.pairs", { count: beaten.pairs })} · ${line}`;
}

/** Renders the secondary actions after a game: a step up, a challenge, and a level's review. */
export function Extras(props: EndingProps): Html | null {
  const { view: { id, role, journey, stars, harder }, result, viewer: { t } } = props;
  const [onALevel, challenge] = [role.seated && journey !== undefined, mayChallenge(props)];
  if (!onALevel && !challenge && !harder) return null;
  return (
    <div class="extras">
      {harder && <StepUp {...props} harder={harder} />}
      {onALevel && result.cleared && stars !== MAX_STARS && (
        <PostButton action={to.action(id, "rematch")}>{t("journey.tryAgain")}</PostButton>
      )}
      {onALevel && <a class="button" href={to.replay(id)}>{t("result.review")}</a>}
      {challenge && (
        <PostButton action={to.action(id, "challenges")}>{t("challenge.make")}</PostButton>
      )}
    </div>
  );
}

function StepUp({ view, harder, viewer: { t } }: GameProps & { harder: Options }): Html {
  const isLarger = harder.pairs > view.options.pairs;
  return (
    <PostButton
      action={to.action(view.id, "rematch")}
      fields={{ harder: "on" }}
      class="button step-up"
    >
      <Art name={isLarger ? "rocket" : "robot"} />
      <span>
        {t(isLarger ? "result.larger" : "result.stronger")}{" "}
        <small>
          {isLarger ? t("game.pairs", { count: harder.pairs }) : t(`levels.${harder.level}`)}
        </small>
      </span>
    </PostButton>
  );
}

function mayChallenge({ view, viewer }: EndingProps): boolean {
  const { role, seats, options, daily, pastDaily, entry, deckErased } = view;
  const solo = role.seated && seats.length === 1 && !options.online;
  return solo && options.scoring &&
    !(daily || pastDaily || isExercise(view) || entry || deckErased || viewer.frame);
}
