import type { JSX } from "hono/jsx/jsx-runtime";
import type { Html } from "../html.ts";

type FoldProps = JSX.IntrinsicElements["details"] & { title: string; class?: string };

/** Draws a box that shows only its title until it is pressed; other props become its attributes. */
export function Fold({ title, class: kind, children, ...attributes }: FoldProps): Html {
  return (
    <details class={kind ? `fold ${kind}` : "fold"} {...attributes}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}
