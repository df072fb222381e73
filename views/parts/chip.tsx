import type { Child, Html } from "@/views/html.ts";
import { classes } from "./class_names.ts";

interface ChipProps {
  /** With an id, a swap leaves it as the player has set it. */
  id?: string;
  name: string;
  value: string;
  /** The value that the field has now. */
  chosen?: string | null;
  /** Its name, if it shows only a picture. */
  label?: string;
  tint?: string;
  children: Child;
}

/** Renders one value of a field as a radio button with a face to press. */
export function Chip({ id, name, value, chosen, label, tint, children }: ChipProps): Html {
  return (
    <label id={id} class={classes("chip", tint)} hx-morph-skip={id && ""}>
      <input type="radio" name={name} value={value} checked={value === chosen} aria-label={label} />
      <span>{children}</span>
    </label>
  );
}
