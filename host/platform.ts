import type { Random } from "@/game/random.ts";
import type { Clock } from "@/routes/dependencies.ts";

/** The machine's own clock. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds: number, action: () => void): () => void {
    // Deno keeps a timer list for each distinct delay until it has passed, even if cleared. Waiting
    // whole seconds first keeps the delays few.
    const rest = milliseconds % 1000;
    let timer = setTimeout(() => timer = setTimeout(action, rest), milliseconds - rest);
    return () => clearTimeout(timer);
  },
};

const pool = new Uint32Array(1024);
let unused = 0;

/** Cryptographic randomness, with rejection sampling to avoid modulo bias. */
export const secureRandom: Random = (below) => {
  if (unused === 0) unused = crypto.getRandomValues(pool).length;
  const drawn = pool[--unused];
  return drawn < 2 ** 32 - 2 ** 32 % below ? drawn % below : secureRandom(below);
};
