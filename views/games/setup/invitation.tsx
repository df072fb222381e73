import { buttonFields, linkFields } from "@/features/games/setup/fields.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { scanScripts } from "@/views/scripts.ts";
import type { SetupProps } from "./props.ts";
import { gameTitle, Summary } from "./summary.tsx";

/** Renders the page that a set-up's link leads to: the game's picture, its name and Play. */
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
      <section class="game-preview invitation">
        <Summary form={form} heading="h1" />
        <PostButton
          action={to.games}
          fields={buttonFields({ ...fields, animals: choices.animals.join() })}
          idempotencyKey={viewer.idempotencyKey()}
          class="button primary large wide"
        >
          {viewer.t("site.play")}
        </PostButton>
        <a href={to.setup(fields)}>{viewer.t("setup.change")}</a>
      </section>
    </Page>
  );
}
