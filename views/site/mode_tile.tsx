import { ANIMALS } from "../../game/animals.ts";
import { defaultOptions } from "../../game/modes.ts";
import type { Mode } from "../../game/options.ts";
import { messagesIn } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Emblem } from "../parts/emblem.tsx";
import { Press } from "../parts/form.tsx";
import type { Viewer } from "../viewer.ts";

/** Draws a mode as one button, with a small picture of its board. */
export function ModeTile({ viewer: { t, press }, mode }: { viewer: Viewer; mode: Mode }): Html {
  const name = t.label("modes", mode);
  const lead = messagesIn("modes").get(`${mode}.lead`);
  const { players } = defaultOptions(mode);
  const animals = players > 1 ? ANIMALS.slice(0, players).join() : undefined;
  return (
    <Press
      press={press()}
      action={to.games}
      fields={{ mode, animals }}
      class="button tile"
      label={t("home.playMode", { mode: name })}
    >
      <Emblem mode={mode} />
      <span>{name}{lead && <small>{t(lead)}</small>}</span>
    </Press>
  );
}
