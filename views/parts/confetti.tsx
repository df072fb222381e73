import type { Html } from "@/views/html.ts";

const PIECES = 70;

/** Renders confetti that falls over the whole screen. */
export function Confetti(): Html {
  return <div class="confetti">{Array.from({ length: PIECES }, () => <i></i>)}</div>;
}
