import type { Html } from "../html.ts";

interface StepProps {
  id: "first" | "previous" | "next" | "last";
  address: string;
  label: string;
  /** The key that presses it. */
  shortcut?: string;
  /** Set at an end, where the step leads nowhere new but must keep the focus. */
  spent: boolean;
}

/** Draws an arrow that moves through the planes or a replay, and keeps the address in step. */
export function Step({ id, address, label, shortcut, spent }: StepProps): Html {
  return (
    <a
      id={id}
      class={`step ${id}`}
      href={address}
      hx-get={address}
      hx-replace-url="true"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={spent ? "true" : undefined}
    >
    </a>
  );
}
