import type { Html } from "@/views/html.ts";

// In hundredths of a land: the way in, a stretch to each further level, and the way out.
const STRETCHES = [
  "M12 0C12 10 8 21 19 24",
  "C30 27 38 21 50 21",
  "C62 21 70 23 81 25",
  "C102 29 102 53 70 53",
  "C56 53 48 51 36 52",
  "C0 54-2 78 19 82",
  "C30 84 38 85 50 84",
  "C62 83 70 80 81 83",
  "C89 85 88 93 88 100",
];

const HILLS = "M0 30C14 14 26 30 40 36S70 20 100 34V100H0z";
const DALES = "M0 70C20 56 36 72 54 68S84 56 100 66V100H0z";
const SHORE = "M0 10V5C10-1 18 1 28 5S46 8 56 4 76 0 84 4 95 7 100 5V10z";

/** Renders the hills of a land from edge to edge, and its wavy border with the land before. */
export function Ground(): Html {
  return (
    <>
      <svg class="shore" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <path d={SHORE} />
      </svg>
      <svg class="hills" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={HILLS} />
        <path d={DALES} />
      </svg>
    </>
  );
}

/** Renders the road through a land, with its first `walked` stretches marked. */
export function Road({ walked }: { walked: number }): Html {
  const whole = STRETCHES.join("");
  return (
    <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="verge" d={whole} />
      <path class="track" d={whole} />
      {walked > 0 && <path class="walked" d={STRETCHES.slice(0, walked).join("")} />}
    </svg>
  );
}
