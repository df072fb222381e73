import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Form, Hidden } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { PrintButton } from "@/views/parts/print_button.tsx";
import type { Problem, Viewer } from "@/views/viewer.ts";

interface SignInProps {
  viewer: Viewer;
  typed?: string | null;
  problem?: Problem;
  /** Whether this device has a player already. */
  replaces: boolean;
}

/** Renders a new recovery key, to print or save. */
export function KeyPage({ viewer, recoveryKey }: { viewer: Viewer; recoveryKey: string }): Html {
  const { t, origin } = viewer;
  const key = recoveryKey.match(/.{4}/g)!.join("-");
  const use = t("keys.use", { address: origin + to.signIn });
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(`${key}\n\n${use}\n`)}`;
  return (
    <Page viewer={viewer} title={t("keys.title")} scripts={["print"]}>
      <Banner
        tint="sun"
        picture={<Art name="key" />}
        title={t("keys.title")}
        lead={t("keys.once")}
        alone
      >
        <code class="recovery-key" data-key={key}>{key}</code>
        <p>{use}</p>
        <div class="actions on-screen">
          <a class="button primary" href={file} download="flipside-key.txt">{t("keys.save")}</a>
          <PrintButton t={t} />
          <a class="button" href={to.myDevice()}>{t("me.device")}</a>
        </div>
      </Banner>
    </Page>
  );
}

/** Renders the form that signs this device in by a recovery key. */
export function SignInPage({ viewer, typed, problem, replaces }: SignInProps): Html {
  const { t, idempotencyKey } = viewer;
  const lead = replaces ? t("keys.replaces") : undefined;
  return (
    <Page viewer={viewer} title={t("keys.signIn")}>
      <Alert problem={problem} />
      <Banner tint="sun" picture={<Art name="key" />} title={t("keys.signIn")} lead={lead} alone>
        <Form class="stacked-form" action={to.signIn} idempotencyKey={idempotencyKey()}>
          <Input name="key" label={t("keys.title")} value={typed} problem={problem} />
          <button type="submit" class="button primary large wide">{t("keys.signIn")}</button>
        </Form>
      </Banner>
    </Page>
  );
}

/** Offers a recovery key to someone who has made something and has none. */
export function KeyOffer({ viewer }: { viewer: Viewer }): Html {
  return (
    <div class="on-screen">
      <Panel title={viewer.t("keys.offer")} art="key" lead={viewer.t("keys.why")}>
        <NewKey viewer={viewer} label={viewer.t("keys.make")} />
      </Panel>
    </div>
  );
}

/** Renders the button that makes a key; the browser posts it, since the answer is a page of its own. */
export function NewKey({ viewer, label }: { viewer: Viewer; label: string }): Html {
  return (
    <form method="post" action={to.keys}>
      <Hidden fields={{ press: viewer.idempotencyKey() }} />
      <button type="submit" class="button">{label}</button>
    </form>
  );
}
