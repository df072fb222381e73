import { lessonOf } from "../../decks/art.ts";
import { JOURNEY } from "../../game/journey/levels.ts";
import { slipsAllowed } from "../../game/journey/stars.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/form.tsx";
import type { EndingProps, GameProps } from "./props.ts";

/** Draws the way on from a level: to the next after a win, and otherwise to another try. */
export function AfterTheLevel({ level, ...props }: EndingProps & { level: number }): Html {
  const { sight, result, page, viewer: { t, press } } = props;
  const first = { class: "button primary large", autofocus: page.whole };
  const map = t("journey.map");
  if (result.cleared && level === JOURNEY.length) {
    return <a {...first} href={to.level(level)}>{map}</a>;
  }
  return (
    <>
      {result.cleared
        ? (
          <Press {...first} action={to.journey} fields={{ level: level + 1 }} press={press()}>
            {t("journey.next")}
          </Press>
        )
        : <Press {...first} action={to.action(sight.id, "rematch")}>{t("journey.tryAgain")}</Press>}
      <a class="button" href={to.level(level)}>{map}</a>
    </>
  );
}

/** Says how a finished level's slips made its stars. */
export function aboutTheStars({ sight, result, viewer: { t } }: EndingProps): string {
  const [{ slips, pairs }] = result.tallies;
  if (slips === 0) return t("journey.noSlip");
  const allowed = sight.stars === 1 ? slipsAllowed(pairs) : 0;
  return `${t("journey.slips", { count: slips })} ${t("journey.forMore", { count: allowed })}`;
}

/** Names what sets a level apart from a plain game, before its first pick. */
export function aboutTheLevel({ sight: { journey, options, phase }, viewer }: GameProps): string[] {
  const { t } = viewer;
  if (!journey || phase !== "first") return [];
  if (lessonOf(options.deck)) return [t("library.lessons.lead")];
  if (options.planes > 1) return [t("journey.notes.planes")];
  if (options.extra) return [t("journey.notes.extra")];
  return options.turns > 0 ? [t("journey.notes.turns")] : [];
}
