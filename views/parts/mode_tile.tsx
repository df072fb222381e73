import { layoutOf } from "../../game/layout.ts";
import { defaultOptions, presetOf } from "../../game/modes.ts";
import type { Mode } from "../../game/options.ts";
import { messagesIn } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import type { Viewer } from "../viewer.ts";
import { Press } from "./post.tsx";

/** Draws a mode as a small picture of its board, with one Play button. */
export function ModeTile({ viewer: { t, press }, mode }: { viewer: Viewer; mode: Mode }): Html {
  const name = t.label("modes", mode);
  const lead = messagesIn("modes").get(`${mode}.lead`);
  return (
    <section class={`tile mode-${mode}`}>
      <Cover mode={mode} />
      <h2>{name}</h2>
      <p class="quiet">{lead && t(lead)}</p>
      <Press
        press={press()}
        action={to.games}
        fields={{ mode }}
        class="button primary"
        label={t("home.playMode", { mode: name })}
      >
        {t("site.play")}
      </Press>
      <a href={to.setup({ mode })} aria-label={t("home.optionsOf", { mode: name })}>
        {t("home.options")}
      </a>
    </section>
  );
}

function Cover({ mode }: { mode: Mode }): Html {
  const { cover, back } = presetOf(mode);
  const { perPlane, columns, rows, planes } = layoutOf(defaultOptions(mode));
  const pair = [rows > 2 ? columns + 1 : 1, perPlane - (rows > 2 ? columns + 2 : 1)];
  const cards = Array.from({ length: perPlane }, (_, card) => {
    return pair.includes(card) ? <i class="face" data-picture={cover}></i> : <i>{back}</i>;
  });
  return (
    <div class="cover" aria-hidden="true">
      <div class={`c${columns}${planes > 1 ? " tilted" : ""}`}>{cards}</div>
    </div>
  );
}
