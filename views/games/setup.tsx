import { MODES, type Topic, TOPICS } from "../../game/options.ts";
import { fieldsAbout } from "../../game/setup.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Alert, type Choice, Radios } from "../parts/form.tsx";
import { Form } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Share } from "../parts/share.tsx";
import { Field, type SetupProps } from "./setup_field.tsx";

// A QR code holds no more than this.
const LONGEST_LINK = 2000;

/** Draws the page on which every option can be chosen, and if `sharing` the link to it. */
export function SetupPage({ sharing, ...props }: SetupProps & { sharing?: boolean }): Html {
  const { viewer, fields } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("setup.title")} scripts={["copy"]}>
      <h1>{t("setup.title")}</h1>
      <p class="quiet">{t("setup.lead")}</p>
      {sharing && (
        <Panel title={t("setup.link")}>
          <Share viewer={viewer} path={to.setup(fields).slice(0, LONGEST_LINK)} />
        </Panel>
      )}
      <SetupForm {...props} />
    </Page>
  );
}

function SetupForm(props: SetupProps): Html {
  const { viewer: { t }, problem } = props;
  return (
    <Form class="stacked-form" action={to.games} press={props.viewer.press()}>
      <Alert problem={problem} />
      <Modes {...props} />
      {TOPICS.map((topic) => <Fieldset {...props} topic={topic} />)}
      <div class="actions sticky">
        <button type="submit" class="button primary" name="remember">{t("site.play")}</button>
        <button
          type="submit"
          class="button"
          name="share"
          formmethod="get"
          formaction={to.setup()}
          hx-get={to.setup()}
          hx-include="closest form"
          hx-push-url="true"
        >
          {t("setup.share")}
        </button>
      </div>
    </Form>
  );
}

// Another mode has other defaults, so choosing one asks for the form again.
function Modes({ viewer: { t }, mode }: SetupProps): Html {
  const modes = MODES.map((each): Choice => [each, t.label("modes", each)]);
  return (
    <div
      hx-get={to.setup()}
      hx-trigger="change"
      hx-include="closest form"
      hx-target="main"
      hx-swap="outerMorph"
      hx-sync="this:replace"
    >
      <Radios name="mode" label={t("fields.mode")} value={mode} choices={modes} />
    </div>
  );
}

function Fieldset({ topic, ...props }: SetupProps & { topic: Topic }): Html {
  return (
    <fieldset class="panel fields">
      <legend>{props.viewer.t(`setup.${topic}`)}</legend>
      {fieldsAbout(topic).map((name) => <Field {...props} name={name} />)}
    </fieldset>
  );
}
