import { dueBy, type Summary } from "@/features/learning/learning.ts";
import { DAY } from "@/lib/days.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";

interface ProgressProps {
  t: Translator;
  summary: Summary;
}

/** Renders one bar of the pairs that are known, being learnt and new, with their counts. */
export function StateBar({ t, summary: { total, met, known } }: ProgressProps): Html {
  const counts = { known, learning: met - known, new: total - met };
  const width = (count: number) => `${(count / total * 100).toFixed(1)}%`;
  return (
    <div class="states">
      <svg aria-hidden="true">
        <rect class="new" width="100%" height="100%" />
        <rect class="learning" width={width(met)} height="100%" />
        <rect class="known" width={width(known)} height="100%" />
      </svg>
      <ul>
        {(["known", "learning", "new"] as const).map((state) => (
          <li class={state}>{t(`learn.states.${state}`, { count: counts[state] })}</li>
        ))}
      </ul>
      <small>{t("learn.knownMeans")}</small>
    </div>
  );
}

/** Charts how many pairs are due today and on each of the next six days. */
export function ComingWeek({ t, summary }: ProgressProps): Html {
  const weekday = new Intl.DateTimeFormat(t.language, { weekday: "short", timeZone: "UTC" });
  const days = Array.from({ length: 7 }, (_, ahead) => summary.day + ahead);
  const counts = days.map((day, ahead) =>
    ahead === 0 ? dueBy(summary, day) : summary.due[day] ?? 0
  );
  const most = Math.max(1, ...counts);
  const column = (day: number, at: number) => (
    <li>
      <span>{weekday.format(day * DAY)}</span>
      <svg aria-hidden="true">
        <rect width="100%" y={`${100 - counts[at] / most * 100}%`} height="200%" rx="6" />
      </svg>
      <b>{counts[at]}</b>
    </li>
  );
  return (
    <div>
      <h3>{t("learn.week")}</h3>
      <ol class="week">{days.map(column)}</ol>
    </div>
  );
}
