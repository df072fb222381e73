import {
  freeRange,
  isInSeconds,
  MORE_RULES,
  offered,
  optionNamed,
  type Value,
} from "@/features/games/setup/offers.ts";
import { presetOf } from "@/game/modes.ts";
import type { OptionName, Range } from "@/game/options.ts";
import { type MessageGroup, messagesIn, type Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Fold } from "@/views/parts/fold.tsx";
import { ChangeButton, Group, OptionButton, redrawsOn } from "./controls.tsx";
import type { SetupProps } from "./props.ts";

interface RuleProps {
  form: SetupProps;
  name: OptionName;
}

/** Renders the sizes of a board as chips, with every other size behind the last. */
export function Sizes({ form }: { form: SetupProps }): Html {
  return (
    <Group form={form} title={form.viewer.t("fields.pairs")} fields={["pairs", "size"]}>
      <Chips form={form} name="pairs" />
    </Group>
  );
}

/** Renders every option that has no picture, folded away unless one of them is in use just now. */
export function MoreRules({ form }: { form: SetupProps }): Html {
  const { viewer: { t }, focus, refused, typos } = form;
  const inUse = [focus?.about, refused?.problem.field, ...Object.keys(typos)];
  const open = MORE_RULES.some((name) => inUse.includes(name));
  return (
    <Fold title={t("setup.rules")} id="rules" open={open}>
      {MORE_RULES.map((name) => <Rule form={form} name={name} />)}
    </Fold>
  );
}

/** Renders one option under its name and hint, as the chips that suit its kind. */
export function Rule({ form, name }: RuleProps): Html {
  const { t } = form.viewer;
  const hint = messagesIn("setup.hints").get(name);
  const typo = form.typos[name];
  return (
    <Group
      form={form}
      class="rule"
      title={t(`fields.${name}`)}
      hint={hint && t(hint)}
      fields={[name]}
    >
      <Chips form={form} name={name} />
      {typo && !form.refused && <p class="problem typo" role="alert">{typo.note}</p>}
    </Group>
  );
}

function Chips({ form, name }: RuleProps): Html {
  const range = freeRange(form.setup, name);
  return (
    <div class={range ? "picks open-ended" : "picks"}>
      <div>
        {offered(form.setup, name).map((value) => (
          <OptionButton form={form} name={name} value={value}>
            {valueName(form.viewer.t, name, value)}
            {name === "pairs" && <Square form={form} pairs={value as number} />}
          </OptionButton>
        ))}
      </div>
      {range && <OtherNumbers form={form} name={name} range={range} />}
    </div>
  );
}

function Square(
  { form: { viewer, setup }, pairs }: { form: SetupProps; pairs: number },
): Html | null {
  const size = Math.sqrt(pairs * 2);
  const shown = presetOf(setup.options.mode).labelled && Number.isInteger(size);
  return shown ? <small>{viewer.t("setup.square", { size })}</small> : null;
}

function OtherNumbers({ form, name, range }: RuleProps & { range: Range }): Html {
  const { viewer: { t }, setup, focus } = form;
  const value = setup.options[name];
  const own = !offered(setup, name).includes(value);
  return (
    <details
      id={`other-${name}`}
      open={name in form.typos || (focus?.about === name && focus.folded)}
    >
      <summary id={`others-${name}`} class={own ? "button pick own" : "button pick"}>
        <span class="spoken">{t("setup.other", { field: t(`fields.${name}`) })}</span>
        {own ? t.number(value as number) : <span aria-hidden="true">…</span>}
      </summary>
      {name === "pairs"
        ? <EveryNumber {...{ form, name, range }} />
        : <Stepper {...{ form, name }} />}
    </details>
  );
}

function EveryNumber({ form, name, range: [least, most] }: RuleProps & { range: Range }): Html {
  const all = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return (
    <div class="every-number">
      {all.map((value) => (
        <OptionButton form={form} name={name} value={value} folded>
          {form.viewer.t.number(value)}
        </OptionButton>
      ))}
    </div>
  );
}

function Stepper({ form, name }: RuleProps): Html {
  const { t } = form.viewer;
  const [button, field] = [{ form, about: name, folded: true }, { field: t(`fields.${name}`) }];
  const typo = form.typos[name];
  return (
    <div class="stepper">
      <ChangeButton {...button} value="less" label={t("setup.less", field)}>−</ChangeButton>
      <input
        id={`any-${name}`}
        name={`any-${name}`}
        value={typo && (typo.unread || form.refused) ? typo.typed : undefined}
        inputmode="decimal"
        autocomplete="off"
        placeholder={valueName(t, name, form.setup.options[name])}
        aria-label={t("setup.exact", field)}
        {...redrawsOn("change")}
      />
      <ChangeButton {...button} value="more" label={t("setup.more", field)}>+</ChangeButton>
      <ChangeButton {...button} value="" class="button without-script">
        {t("setup.ok")}
      </ChangeButton>
    </div>
  );
}

/** Names an option's value. Choices are in the group that is its plural, as `levels` is for `level`. */
export function valueName(t: Translator, name: OptionName, value: Value): string {
  const { kind } = optionNamed(name);
  if (typeof value === "boolean") return t(value ? "site.yes" : "site.no");
  if (kind === "choice") return t.label(name.replace(/s?$/, "s") as MessageGroup, String(value));
  if (typeof value === "string") return t("setup.untimed");
  if (value === 0) return t("setup.none");
  return isInSeconds(name) ? t("setup.seconds", { count: value }) : t.number(value);
}
