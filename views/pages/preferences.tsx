import { type Choice, Hidden, Radios, Switch } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import type { Html } from "../jsx.ts";
import { SWITCHES, THEMES, type Viewer } from "../viewer.ts";
import { labelIn } from "../words/labels.ts";
import { LANGUAGES } from "../words/languages.ts";

/** Draws the choice of theme, language, sound and what the cards tell. */
export function PreferencesPage({ viewer, back }: { viewer: Viewer; back: string }): Html {
  const { words, preferences } = viewer;
  const say = words.preferences;
  const themes = THEMES.map((theme): Choice => [theme, labelIn(say.themes, theme)]);
  const spoken = Object.entries(LANGUAGES).map(([code, { name }]): Choice => [code, name]);
  const languages: Choice[] = [["auto", say.themes.auto], ...spoken];
  // A box that is not ticked sends nothing, so each switch is first sent as off.
  const off = Object.fromEntries(SWITCHES.map((name) => [name, "off"]));
  return (
    <Page viewer={viewer} title={say.title}>
      <h1>{say.title}</h1>
      <form class="panel" method="post" action="/preferences">
        <Hidden fields={{ back, ...off }} />
        <Radios name="theme" label={say.theme} value={preferences.theme} choices={themes} />
        <Radios
          name="language"
          label={say.language}
          value={preferences.language}
          choices={languages}
        />
        {SWITCHES.map((name) => <Switch name={name} label={say[name]} on={preferences[name]} />)}
        <button type="submit" class="button primary">{words.site.save}</button>
      </form>
    </Page>
  );
}
