import { spelled } from "@/features/games/setup/fields.ts";
import { isPossible, type Value } from "@/features/games/setup/offers.ts";
import type { OptionName } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { classes } from "@/views/parts/class_names.ts";
import type { Control, SetupProps } from "./props.ts";

interface ButtonProps {
  form: SetupProps;
  class?: string;
  label?: string;
  children?: Child;
}

interface ChangeProps extends ButtonProps, Control {
  pressed?: boolean;
  /** Set if it can do nothing just now; it still keeps the focus. */
  idle?: boolean;
}

interface GroupProps {
  form: SetupProps;
  title: string;
  hint?: string;
  /** The fields that it sets. */
  fields: string[];
  class?: string;
  children: Child;
}

/** Renders a button that asks for the form again, with one thing changed. */
export function ChangeButton(
  { form, label, pressed, idle, children, ...props }: ChangeProps,
): Html {
  const name = nameOf(props);
  return (
    <button
      id={name}
      type="submit"
      class={props.class ?? "button"}
      name="change"
      value={name}
      formmethod="get"
      formaction={to.setup()}
      hx-get={to.setup()}
      aria-label={label}
      aria-pressed={pressed?.toString()}
      aria-disabled={idle ? "true" : undefined}
      autofocus={form.focus && nameOf(focusAfter(form.focus)) === name}
    >
      {children}
    </button>
  );
}

/** Renders a button that gives an option a value, and looks pressed while the option has it. */
export function OptionButton(
  { name, value, ...props }: ButtonProps & { name: OptionName; value: Value; folded?: boolean },
): Html {
  const { setup, refused } = props.form;
  return (
    <ChangeButton
      {...props}
      class={props.class ?? "button pick"}
      about={name}
      value={spelled(value)}
      pressed={setup.options[name] === value && refused?.problem.field !== name}
      idle={!isPossible(setup, name, value)}
    />
  );
}

/** Renders a titled group of controls, which takes the focus if one of its fields is at fault. */
export function Group({ form, title, hint, fields, children, ...props }: GroupProps): Html {
  const faulty = fields.includes(form.refused?.problem.field ?? "");
  return (
    <fieldset
      id={`about-${fields[0]}`}
      class={classes("group", props.class, faulty && "faulty")}
      tabindex={faulty ? -1 : undefined}
      autofocus={faulty}
      aria-describedby={faulty ? "problem" : undefined}
    >
      <legend>{title} {hint && <small>{hint}</small>}</legend>
      {children}
    </fieldset>
  );
}

/** Returns the attributes by which a field has the form drawn again as it is filled in. */
export function redrawsOn(trigger: string): Record<string, string> {
  return { "hx-get": to.setup({ change: true }), "hx-trigger": trigger };
}

function nameOf({ about, value, folded }: Control): string {
  return `${about}:${value}${folded ? ":any" : ""}`;
}

// A button that removes a player disappears with them, so the focus must go elsewhere.
function focusAfter(pressed: Control): Control {
  return pressed.about === "remove" ? { about: "add", value: "players" } : pressed;
}
