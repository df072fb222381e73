import { helpIn } from "@/game/modes.ts";
import { HELPS } from "@/game/options.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { ChangeButton } from "./controls.tsx";
import type { SetupProps } from "./props.ts";

interface HelpProps {
  form: SetupProps;
  seat: number;
  name: string;
}

/** Renders a person's help, as a button that brings the next kind. */
export function HelpButton({ form, seat, name }: HelpProps): Html {
  const { viewer: { t }, setup: { choices } } = form;
  const help = helpIn(choices.mode, choices.help[seat]);
  return (
    <ChangeButton
      form={form}
      about="help"
      value={String(seat)}
      class={help === "none" ? "seat-help" : "seat-help given"}
      label={t("setup.nextHelp", { help: t.label("helps", help), name })}
    >
      {t.label("helps", help)}
    </ChangeButton>
  );
}

/** Explains each kind of help that somebody has. */
export function AboutHelp(
  { form: { viewer: { t }, setup: { choices } } }: { form: SetupProps },
): Html {
  const given = choices.help.map((help) => helpIn(choices.mode, help));
  const told = HELPS.map((help) =>
    help !== "none" && given.includes(help) && (
      <p>
        <Art name="hand" />
        <span>
          <b>{t(`helps.${help}.name`)}:</b> {t(`helps.${help}.lead`)}
        </span>
      </p>
    )
  );
  return <div class="about-help" aria-live="polite">{told}</div>;
}
