import { buttonFields, linkFields, ruleFields } from "@/features/games/setup/fields.ts";
import { SETUP_FIELDS } from "@/game/setup.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Alert } from "@/views/parts/fields.tsx";
import { type Fields, Form, Hidden } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Share } from "@/views/parts/share.tsx";
import { ChangeButton } from "./controls.tsx";
import { Decks, Modes } from "./pictures.tsx";
import { Players, Where } from "./players.tsx";
import type { SetupProps } from "./props.ts";
import { MoreRules, Sizes } from "./rules.tsx";
import { Summary } from "./summary.tsx";
import { Words } from "./words.tsx";

// A QR code holds no more than this.
const LONGEST_QR = 2000;

// Play's idempotency key is outside `#choices`, so that it never gets into an address.
const REDRAWN_IN_PLACE = {
  "hx-include:inherited": "#choices",
  "hx-swap:inherited": "outerMorph",
};

/** Renders the page on which a game is put together by pressing. */
export function SetupPage(form: SetupProps): Html {
  const { viewer, refused } = form;
  const { t } = viewer;
  return (
    <Page
      viewer={viewer}
      title={t("setup.title")}
      sheet="setup"
      scripts={["copy", "setup"]}
    >
      <Form
        id="setup"
        class="setup"
        action={to.games}
        idempotencyKey={viewer.idempotencyKey()}
        fields={{ remember: "" }}
      >
        <h1>{t("setup.title")}</h1>
        <Alert problem={refused?.problem} />
        <Choices form={form} />
        <section id="coming" class="game-preview" aria-label={t("setup.coming")}>
          <Summary form={form} heading="h2" />
          <button id="play" type="submit" class="button primary large wide">
            {t("site.play")}
          </button>
        </section>
      </Form>
    </Page>
  );
}

function Choices({ form }: { form: SetupProps }): Html {
  return (
    <div id="choices" class="choices" {...REDRAWN_IN_PLACE}>
      <div hidden>
        <Hidden fields={carried(form)} />
      </div>
      <EnterKey />
      <Players form={form} />
      <Where form={form} />
      <Modes form={form} />
      <Decks form={form} />
      <Words form={form} />
      <Sizes form={form} />
      <MoreRules form={form} />
      <Link form={form} />
    </div>
  );
}

// Enter in a field presses a form's first button, which must keep what was typed and no more.
function EnterKey(): Html {
  return (
    <button
      id="keep"
      type="submit"
      class="spoken"
      name="change"
      value=""
      formmethod="get"
      formaction={to.setup()}
      hx-get={to.setup()}
      tabindex={-1}
      aria-hidden="true"
    >
    </button>
  );
}

function Link({ form }: { form: SetupProps }): Html {
  const { viewer, setup, sharing, refused } = form;
  // A link to a set-up would give each friend a room of their own, so this opens one, with its link.
  if (setup.options.online) {
    return <button id="invite" type="submit" class="button">{viewer.t("setup.share")}</button>;
  }
  const path = to.setup({ ...linkFields(setup.choices), invited: true });
  return (
    <>
      <ChangeButton form={form} about="link" value="toggle" pressed={sharing}>
        {viewer.t("setup.share")}
      </ChangeButton>
      {sharing && !refused && (
        <Panel id="link" title={viewer.t("setup.link")}>
          <Share viewer={viewer} path={path} textOnly={path.length > LONGEST_QR} />
        </Panel>
      )}
    </>
  );
}

function carried({ setup: { choices }, decks, sharing, refused }: SetupProps): Fields {
  const fields = refused?.fields ?? buttonFields(ruleFields(choices));
  return {
    ...Object.fromEntries(SETUP_FIELDS.map((name) => [name, fields[name] ?? ""])),
    animals: choices.animals.join(),
    help: choices.help.join(),
    shared: decks.find(({ shared }) => shared)?.id,
    share: sharing ? "" : undefined,
  };
}
