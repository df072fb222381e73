import { buttonFields, linkFields } from "../../game/setup/fields.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { scanScripts } from "../scripts.ts";
import type { SetupProps } from "./props.ts";
import { gameTitle, Summary } from "./summary.tsx";

/** Draws the page that a set-up's link leads to: the game's picture, its name and Play. */
export function InvitationPage(form: SetupProps): Html {
  const { viewer, setup: { choices } } = form;
  const fields = linkFields(choices);
  return (
    <Page
      viewer={viewer}
      title={gameTitle(form)}
      sheet="setup"
      scripts={scanScripts(viewer)}
    >
      <section class="coming invitation">
        <Summary form={form} heading="h1" />
        <Press
          action={to.games}
          fields={buttonFields({ ...fields, animals: choices.animals.join() })}
          press={viewer.press()}
          class="button primary large wide"
        >
          {viewer.t("site.play")}
        </Press>
        <a href={to.setup(fields)}>{viewer.t("setup.change")}</a>
      </section>
    </Page>
  );
}
