import { LANGUAGES } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Banner } from "../parts/banner.tsx";
import { ArtFan } from "../parts/fan.tsx";
import { Switch } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Form } from "../parts/post.tsx";
import { SWITCHES, THEMES, type Viewer } from "../viewer.ts";

/** Draws the choice of theme, language, sound and what the cards tell. */
export function PreferencesPage({ viewer, back }: { viewer: Viewer; back: string }): Html {
  const { t, preferences } = viewer;
  // A box that is not ticked sends nothing, so each switch is first sent as off.
  const off = Object.fromEntries(SWITCHES.map((name) => [name, "off"]));
  return (
    <Page viewer={viewer} title={t("preferences.title")}>
      <Banner tint="sky" picture={<Art name="palette" />} title={t("preferences.title")} />
      <Form class="panel preferences" action={to.preferences} fields={{ back, ...off }}>
        <Themes viewer={viewer} />
        <Languages viewer={viewer} />
        {SWITCHES.map((name) => (
          <Switch name={name} label={t(`preferences.${name}`)} on={preferences[name]} />
        ))}
        <button type="submit" class="button primary large">{t("site.save")}</button>
      </Form>
    </Page>
  );
}

function Themes({ viewer: { t, preferences } }: { viewer: Viewer }): Html {
  return (
    <fieldset class="swatches">
      <legend>{t("preferences.theme")}</legend>
      {THEMES.map((theme) => (
        <Chip name="theme" value={theme} chosen={preferences.theme}>
          <span class="swatch" data-swatch={theme}>
            <ArtFan names={[null, "fox"]} />
          </span>
          {t.label("preferences.themes", theme)}
        </Chip>
      ))}
    </fieldset>
  );
}

function Languages({ viewer: { t, preferences } }: { viewer: Viewer }): Html {
  const languages = [["auto", t("preferences.themes.auto")], ...Object.entries(LANGUAGES)];
  return (
    <fieldset class="radios">
      <legend>{t("preferences.language")}</legend>
      {languages.map(([code, name]) => (
        <Chip name="language" value={code} chosen={preferences.language}>{name}</Chip>
      ))}
    </fieldset>
  );
}

function Chip(props: { name: string; value: string; chosen: string; children: Child }): Html {
  const { name, value, chosen, children } = props;
  return (
    <label class="chip lilac">
      <input type="radio" name={name} value={value} checked={value === chosen} />
      <span>{children}</span>
    </label>
  );
}
