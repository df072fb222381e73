import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "./art.tsx";

/** Tells how many daily deals in a row a player has cleared, if any. */
export function Streak({ t, days }: { t: Translator; days: number }): Html | null {
  if (days === 0) return null;
  return (
    <p class="streak">
      <Art name="fire" />
      {t("daily.streak", { days })}
    </p>
  );
}
