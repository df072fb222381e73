import { ANIMALS } from "../../game/animals.ts";
import { defaultOptions } from "../../game/modes.ts";
import type { Mode } from "../../game/options.ts";
import { messagesIn } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import type { Viewer } from "../viewer.ts";
import { Art, type ArtName } from "./art.tsx";
import { deckArt } from "./deck_art.ts";
import { Press } from "./post.tsx";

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

/** Draws four cards of a mode: all face up if it has a preview, and on a stack if it has planes. */
export function Emblem({ mode }: { mode: Mode }): Html {
  const { deck, preview, planes } = defaultOptions(mode);
  const other: ArtName | null = preview ? "fox" : null;
  const cards = [deckArt(deck), other, other, deckArt(deck)].map((name) => (
    <span class={name ? "card-front" : "card-back"}>{name && <Art name={name} />}</span>
  ));
  const kind = `emblem mode-${mode}${planes > 1 ? " layered" : ""}`;
  return <span class={kind} aria-hidden="true">{cards}</span>;
}
