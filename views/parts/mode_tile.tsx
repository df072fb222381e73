import { layoutOf } from "../../game/layout.ts";
import { defaultOptions, presetOf } from "../../game/modes.ts";
import type { Mode } from "../../game/options.ts";
import type { Html } from "../jsx.ts";
import { modeWords } from "../words/labels.ts";
import type { Words } from "../words/languages.ts";
import { Press } from "./form.tsx";

/** Draws a mode as a small picture of its board, with one Play button. */
export function ModeTile({ words, mode }: { words: Words; mode: Mode }): Html {
  const { name, lead } = modeWords(words, mode);
  return (
    <section class={`tile mode-${mode}`}>
      <Cover mode={mode} />
      <h2>{name}</h2>
      <p class="quiet">{lead}</p>
      <Press
        action="/games"
        fields={{ mode }}
        class="button primary"
        label={words.home.playMode(name)}
      >
        {words.site.play}
      </Press>
      <a href={`/new?mode=${mode}`} aria-label={words.home.optionsOf(name)}>{words.home.options}</a>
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
