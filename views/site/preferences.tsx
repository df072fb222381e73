import { LANGUAGES } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { type Choice, Radios, Switch } from "../parts/form.tsx";
import { Form } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import { SWITCHES, THEMES, type Viewer } from "../viewer.ts";

/** Draws the choice of theme, language, sound and what the cards tell. */
export function PreferencesPage({ viewer, back }: { viewer: Viewer; back: string }): Html {
  const { t, preferences } = viewer;
  const themes = THEMES.map((theme): Choice => [theme, t.label("preferences.themes", theme)]);
  const languages: Choice[] = [
    ["auto", t("preferences.themes.auto")],
    ...Object.entries(LANGUAGES),
  ];
  // A box that is not ticked sends nothing, so each switch is first sent as off.
  const off = Object.fromEntries(SWITCHES.map((name) => [name, "off"]));
  return (
    <Page viewer={viewer} title={t("preferences.title")}>
      <h1>{t("preferences.title")}</h1>
      <Form class="panel" action={to.preferences} fields={{ back, ...off }}>
        <Radios
          name="theme"
          label={t("preferences.theme")}
          value={preferences.theme}
          choices={themes}
        />
        <Radios
          name="language"
          label={t("preferences.language")}
          value={preferences.language}
          choices={languages}
        />
        {SWITCHES.map((name) => (
          <Switch name={name} label={t(`preferences.${name}`)} on={preferences[name]} />
        ))}
        <button type="submit" class="button primary">{t("site.save")}</button>
      </Form>
    </Page>
  );
}
