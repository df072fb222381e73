import { html } from "hono/html";
import type { Html } from "@/views/html.ts";
import type { Viewer } from "@/views/viewer.ts";
import { Fold } from "./fold.tsx";
import { Copyable } from "./share.tsx";

/** Draws, folded, the code that shows a frameable page in another site. */
export function EmbedCode(
  { viewer, path, title }: { viewer: Viewer; path: string; title: string },
): Html {
  const source = viewer.origin + path;
  // deno-fmt-ignore
  const code = html`<iframe src="${source}" title="${title}" width="100%" height="640" allow="autoplay" style="border:0;max-height:80vh"></iframe>`;
  return (
    <Fold title={viewer.t("site.embed")} class="on-screen">
      <p>{viewer.t("site.embedHow")}</p>
      <Copyable viewer={viewer} id="embed-code" text={`${code}`} />
      {source.startsWith("http:") && <small>{viewer.t("site.embedHttp")}</small>}
    </Fold>
  );
}
