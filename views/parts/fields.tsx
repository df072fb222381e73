import type { Child, Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";

/** A choice's value and its label. */
export type Choice = readonly [value: string, label: string];

/** What every labelled field is given. */
export interface FieldProps {
  name: string;
  label: string;
  value?: string | null;
  hint?: string;
  placeholder?: string;
  /** The most characters that can be typed. */
  most?: number;
  problem?: Problem;
}

/** Tells why a form was refused. */
export function Alert({ problem }: { problem?: Problem }): Html | null {
  return problem ? <p id="problem" class="problem" role="alert">{problem.text}</p> : null;
}

/** Renders a labelled line of text, which takes the focus if it is at fault. */
export function Input(
  { name, value, placeholder, problem, ...rest }: FieldProps & { focused?: boolean; type?: "date" },
): Html {
  const faulty = problem?.field === name;
  return (
    <Labelled label={rest.label} hint={rest.hint}>
      <input
        name={name}
        value={value ?? ""}
        placeholder={placeholder}
        type={rest.type}
        maxlength={rest.most}
        dir="auto"
        autocomplete="off"
        autofocus={faulty || rest.focused}
        {...faultMarks(faulty)}
      />
    </Labelled>
  );
}

/** Renders a labelled box for several lines. */
export function TextBox(props: FieldProps & { rows: number }): Html {
  const { name, label, hint, value, placeholder, rows, problem } = props;
  const marks = faultMarks(problem?.field === name);
  // HTML drops a text area's first line break, so one is added for it to drop.
  return (
    <Labelled label={label} hint={hint}>
      <textarea name={name} rows={rows} placeholder={placeholder} dir="auto" {...marks}>
        {value?.match(/^[\r\n]/) ? `\n${value}` : value}
      </textarea>
    </Labelled>
  );
}

/** Renders a row of choices of which one is on. */
export function Radios({ name, label, value, choices }: FieldProps & { choices: Choice[] }): Html {
  return (
    <fieldset class="radios">
      <legend>{label}</legend>
      {choices.map(([choice, text]) => (
        <label>
          <input type="radio" name={name} value={choice} checked={choice === value} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

/** Renders a labelled list of choices that unfolds. */
export function Select(
  { id, name, label, hint, value, choices }: FieldProps & { id?: string; choices: Choice[] },
): Html {
  return (
    <Labelled label={label} hint={hint}>
      <select id={id} name={name}>
        {choices.map(([choice, text]) => (
          <option value={choice} selected={choice === value}>{text}</option>
        ))}
      </select>
    </Labelled>
  );
}

/** Renders a switch, which sends `on` or nothing. */
export function Switch({ name, label, hint, on }: FieldProps & { on: boolean }): Html {
  return (
    <label class="switch">
      <input type="checkbox" name={name} checked={on} />
      <span>{label}{hint && <small>{hint}</small>}</span>
    </label>
  );
}

/** Returns the attributes that mark a field as at fault, and tie it to the `Alert`. */
export function faultMarks(faulty: boolean): Record<string, string> {
  return faulty ? { "aria-invalid": "true", "aria-describedby": "problem" } : {};
}

function Labelled(props: { label: string; hint?: string; children: Child }): Html {
  return (
    <label class="field">
      <span>{props.label}</span>
      {props.children}
      {props.hint && <small>{props.hint}</small>}
    </label>
  );
}
