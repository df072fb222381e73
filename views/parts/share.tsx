import { encode } from "uqr";
import type { Html } from "@/views/html.ts";
import type { Viewer } from "@/views/viewer.ts";

interface ShareProps {
  viewer: Viewer;
  path: string;
  /** Set where the page has this QR code already, or the link is too long for one. */
  textOnly?: boolean;
}

/** Renders a link for others, as a QR code and as text to copy. */
export function Share({ viewer, path, textOnly }: ShareProps): Html {
  const { origin, t } = viewer;
  return (
    <div class="share">
      {!textOnly && <QrCode text={origin + path} label={t("site.qr")} />}
      <Copyable viewer={viewer} text={origin + path} />
      <OnlyHere viewer={viewer} />
    </div>
  );
}

/** Warns if the site's address works on no other device. */
export function OnlyHere({ viewer: { origin, t } }: { viewer: Viewer }): Html | null {
  const isLocal = /\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(origin);
  return isLocal ? <small>{t("site.onlyHere")}</small> : null;
}

/** Renders a text with a button that copies it. */
export function Copyable(
  { viewer: { t }, text, id = "copy-text" }: { viewer: Viewer; text: string; id?: string },
): Html {
  return (
    <div class="copyable">
      <code id={id}>{text}</code>
      <button
        type="button"
        class="button with-script"
        data-copied={t("site.copied")}
        aria-live="polite"
      >
        {t("site.copy")}
      </button>
    </div>
  );
}

/** Renders a text as a QR code. */
export function QrCode({ text, label }: { text: string; label: string }): Html {
  const { data, size } = encode(text, { border: 2 });
  const path = data.flatMap((row, y) => {
    const runs = row.map(Number).join("").matchAll(/1+/g);
    return [...runs].map((run) => `M${run.index} ${y}.5h${run[0].length}`);
  });
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path.join("")} />
    </svg>
  );
}
