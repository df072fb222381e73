import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Share } from "@/views/parts/share.tsx";
import type { Viewer } from "@/views/viewer.ts";

interface LinkProps {
  viewer: Viewer;
  token: string;
  /** The player whom it leads to. */
  owner: string;
  /** Whether this device made the link, has no player yet, or has another one. */
  whose: "own" | "new" | "replaces";
}

/** Renders a single-use link: to pass on where it was made, and to use anywhere else. */
export function LinkPage({ viewer, token, owner, whose }: LinkProps): Html {
  const { t } = viewer;
  const path = to.deviceLink(token);
  const picture = <ArtFan names={["penguin", "penguin"]} />;
  return (
    <Page viewer={viewer} title={t("me.link")} scripts={["copy"]}>
      <Banner
        tint="sky"
        picture={picture}
        title={t("me.link")}
        lead={t(`me.linkLead.${whose}`)}
        alone
      >
        {whose === "own" ? <Share viewer={viewer} path={path} /> : (
          <PostButton
            action={path}
            idempotencyKey={viewer.idempotencyKey()}
            fields={{ player: owner }}
            class="button primary large wide"
          >
            {t("me.useLink")}
          </PostButton>
        )}
      </Banner>
    </Page>
  );
}
