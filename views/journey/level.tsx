import { lessonOf } from "@/decks/art.ts";
import { JOURNEY } from "@/features/journey/levels.ts";
import { slipsAllowed } from "@/features/journey/stars.ts";
import { to } from "@/views/addresses.ts";
import type { EndingProps, GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { PostButton } from "@/views/parts/form.tsx";

/** Renders the way on from a level: to the next after a win, and otherwise to another try. */
export function AfterTheLevel({ level, ...props }: EndingProps & { level: number }): Html {
  const { view, result, page, viewer: { t, idempotencyKey } } = props;
  const first = { class: "button primary large", autofocus: page.whole };
  const map = t("journey.map");
  if (result.cleared && level === JOURNEY.length) {
    return <a {...first} href={to.level(level)}>{map}</a>;
  }
  return (
    <>
      {result.cleared
        ? (
          <PostButton
            {...first}
            action={to.journey}
            fields={{ level: level + 1 }}
            idempotencyKey={idempotencyKey()}
          >
            {t("journey.next")}
          </PostButton>
        )
        : (
          <PostButton {...first} action={to.action(view.id, "rematch")}>
            {t("journey.tryAgain")}
          </PostButton>
        )}
      <a class="button" href={to.level(level)}>{map}</a>
    </>
  );
}

/** Says how a finished level's slips made its stars. */
export function aboutTheStars({ view, result, viewer: { t } }: EndingProps): string {
  const [{ slips, pairs }] = result.tallies;
  if (slips === 0) return t("journey.noSlip");
  const allowed = view.stars === 1 ? slipsAllowed(pairs) : 0;
  return `${t("journey.slips", { count: slips })} ${t("journey.forMore", { count: allowed })}`;
}

/** Names what sets a level apart from a plain game, before its first pick. */
export function aboutTheLevel({ view: { journey, options, phase }, viewer }: GameProps): string[] {
  const { t } = viewer;
  if (!journey || phase !== "first") return [];
  if (lessonOf(options.deck)) return [t("library.lessons.lead")];
  if (options.planes > 1) return [t("journey.notes.planes")];
  if (options.extra) return [t("journey.notes.extra")];
  return options.turns > 0 ? [t("journey.notes.turns")] : [];
}
