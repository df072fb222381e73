import type { JSX } from "hono/jsx/jsx-runtime";
import type { Html } from "@/views/html.ts";
import { classes } from "./class_names.ts";

type FoldProps = JSX.IntrinsicElements["details"] & { title: string; class?: string };

/** Renders a box that shows only its title until it is pressed; other props become its attributes. */
export function Fold({ title, class: kind, children, ...attributes }: FoldProps): Html {
  return (
    <details class={classes("fold", kind)} {...attributes}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}
