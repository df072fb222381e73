import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import type { Viewer } from "@/views/viewer.ts";
import { NewKey } from "./key.tsx";

interface DeviceProps {
  viewer: Viewer;
  hasRecoveryKey: boolean;
  /** Whether they have just signed their other devices out. */
  othersSignedOut: boolean;
  /** Whether a member of a class is signed in here. */
  isMember: boolean;
}

/** Renders the ways to carry a player to another device, to sign out, and to download or delete their data. */
export function DevicePage(props: DeviceProps): Html {
  const { viewer, othersSignedOut } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("me.device")}>
      <Banner
        tint="sun"
        picture={<Art name="key" />}
        title={t("me.device")}
        lead={t("me.dataLead")}
      >
        {othersSignedOut && <p role="status">{t("devices.othersOut")}</p>}
      </Banner>
      <Devices {...props} />
      <OwnData {...props} />
    </Page>
  );
}

function Devices({ viewer, hasRecoveryKey }: DeviceProps): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <Panel title={t("devices.mine")} art="house">
      <div class="actions">
        <PostButton action={to.deviceLinks} idempotencyKey={idempotencyKey()}>
          {t("me.link")}
        </PostButton>
        {!hasRecoveryKey && <NewKey viewer={viewer} label={t("keys.make")} />}
        <a class="button" href={to.signIn}>{t("keys.signInWith")}</a>
      </div>
      {hasRecoveryKey && (
        <Fold title={t("keys.replace")}>
          <p>{t("keys.replaceWarning")}</p>
          <NewKey viewer={viewer} label={t("keys.make")} />
        </Fold>
      )}
      <Fold title={t("devices.title")}>
        <p>{t(hasRecoveryKey ? "devices.backWithKey" : "devices.noWayBack")}</p>
        <PostButton action={to.signOut}>{t("devices.signOut")}</PostButton>
        <p>{t("devices.lost")}</p>
        <PostButton action={to.otherDevices}>{t("devices.signOthersOut")}</PostButton>
      </Fold>
    </Panel>
  );
}

function OwnData({ viewer: { t }, isMember }: DeviceProps): Html {
  return (
    <Panel title={t("me.data")} art="memo">
      <div class="actions">
        <a class="button" href={to.myData}>{t("me.download")}</a>
        <a class="button" href={to.privacy}>{t("privacy.title")}</a>
      </div>
      <Fold title={t("me.erase")}>
        <p>{t("me.eraseWarning")}</p>
        {isMember && <p>{t("roster.staysWithTeacher")}</p>}
        <PostButton action={to.myDeletion} class="button danger">{t("me.eraseForGood")}</PostButton>
      </Fold>
    </Panel>
  );
}
