import { MAX_STARS } from "@/features/journey/stars.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";

/** Renders a level's three stars, with a hollow for each that is not earned. */
export function StarRow({ t, count }: { t: Translator; count: number }): Html {
  const stars = Array.from(
    { length: MAX_STARS },
    (_, star) => <Art name="star" class={star < count ? undefined : "unearned"} />,
  );
  const label = t("journey.stars", { count, all: MAX_STARS });
  return <span class="stars" role="img" aria-label={label}>{stars}</span>;
}
