import { LANGUAGES } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Chip } from "@/views/parts/chip.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Switch } from "@/views/parts/fields.tsx";
import { Form } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { ACCESS, ACCESS_NAMES, type AccessName, THEMES, TOGGLES } from "@/views/preferences.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";

interface PreferencesProps {
  viewer: Viewer;
  back: string;
  problem?: Problem;
}

/** Renders the choice of theme, language, sound, what the cards tell, and how they are pressed. */
export function PreferencesPage({ viewer, back, problem }: PreferencesProps): Html {
  const { t, preferences } = viewer;
  // A box that is not ticked sends nothing, so each toggle is first sent as off.
  const off = Object.fromEntries(TOGGLES.map((name) => [name, "off"]));
  return (
    <Page viewer={viewer} sheet="site" title={t("preferences.title")}>
      <Banner tint="sky" picture={<Art name="palette" />} title={t("preferences.title")}>
        <p class="links">
          <a href="#switches">{t("fields.switches")}</a>
        </p>
      </Banner>
      <Form class="panel preferences" action={to.preferences} fields={{ back, ...off }}>
        <Alert problem={problem} />
        <Themes viewer={viewer} />
        <Languages viewer={viewer} />
        {TOGGLES.map((name) => (
          <Switch name={name} label={t(`preferences.${name}`)} on={preferences[name]} />
        ))}
        {ACCESS_NAMES.map((name) => <Access viewer={viewer} name={name} />)}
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
        <Chip tint="lilac" name="theme" value={theme} chosen={preferences.theme}>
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
        <Chip tint="lilac" name="language" value={code} chosen={preferences.language}>{name}</Chip>
      ))}
    </fieldset>
  );
}

function Access({ viewer: { t, preferences }, name }: { viewer: Viewer; name: AccessName }): Html {
  return (
    <fieldset id={name} class="radios">
      <legend>
        {t(`fields.${name}`)} <small>{t(`preferences.about.${name}`)}</small>
      </legend>
      {ACCESS[name].map((value) => (
        <Chip tint="lilac" name={name} value={value} chosen={preferences[name]}>
          {Number(value)
            ? t("setup.seconds", { count: Number(value) })
            : t.label("preferences.access", value)}
        </Chip>
      ))}
    </fieldset>
  );
}
