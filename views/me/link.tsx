import { Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Share } from "../parts/share.tsx";
import type { Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";

interface LinkProps {
  viewer: Viewer;
  token: string;
  /** Whether this device made the link, has no player yet, or has another one. */
  whose: "own" | "new" | "replaces";
}

/** Draws a single-use link: to pass on where it was made, and to use anywhere else. */
export function LinkPage({ viewer, token, whose }: LinkProps): Html {
  const { me } = viewer.words;
  const path = `/me/links/${token}`;
  return (
    <Page viewer={viewer} title={me.link}>
      <section class="panel centred">
        <h1>{me.link}</h1>
        <p>{me.linkLead[whose]}</p>
        {whose === "own"
          ? <Share viewer={viewer} path={path} />
          : <Press action={path} class="button primary">{me.useLink}</Press>}
      </section>
    </Page>
  );
}
