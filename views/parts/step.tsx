import type { Child, Html } from "@/views/html.ts";

/** A row of places to step through: the field that names one, and its range. */
interface StepsProps {
  class: string;
  label: string;
  field: "plane" | "move";
  at: number;
  first: number;
  last: number;
  children: Child;
}

interface StepProps {
  id: "first" | "previous" | "next" | "last";
  address: string;
  label: string;
  /** The key that presses it. */
  shortcut?: string;
  /** Set at an end, where the step leads nowhere new but must keep the focus. */
  spent: boolean;
}

const STRIDES: Partial<Record<StepProps["id"], number>> = { previous: -1, next: 1 };

/** Renders the links through the planes or a replay, with what `steps.js` needs to count presses. */
export function Steps({ label, field, at, first, last, ...nav }: StepsProps): Html {
  return (
    <nav
      class={nav.class}
      aria-label={label}
      data-steps={field}
      data-at={at}
      data-first={first}
      data-last={last}
      hx-sync:inherited="closest nav:replace"
    >
      {nav.children}
    </nav>
  );
}

/** Renders an arrow among `Steps`. */
export function Step({ id, address, label, shortcut, spent }: StepProps): Html {
  return (
    <a
      id={id}
      class={`step ${id}`}
      href={address}
      hx-get={address}
      data-by={STRIDES[id]}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={spent ? "true" : undefined}
    >
    </a>
  );
}
