import { ART_DECKS } from "../../decks/art.ts";
import { defaultOptions } from "../../game/modes.ts";
import { MODES } from "../../game/options.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { BoardPicture, coverFaces } from "./board.tsx";
import { Group, Pick } from "./controls.tsx";
import type { SetupProps } from "./props.ts";
import { deckName } from "./summary.tsx";

const MODE_TINTS = ["mint", "peach", "sky", "lilac"];
const DECK_TINTS = ["sky", "sun", "rose", "mint", "peach", "lilac"];

/** Draws the modes, each as a picture of its board. */
export function Modes({ form }: { form: SetupProps }): Html {
  const { t } = form.viewer;
  return (
    <Group form={form} title={t("setup.game")} fields={["mode"]} class="untitled">
      <div class="thumbs">
        {MODES.map((mode, at) => (
          <Pick form={form} name="mode" value={mode} class="thumb">
            <span class={`plate ${MODE_TINTS[at % MODE_TINTS.length]}`}>
              <BoardPicture options={defaultOptions(mode)} />
            </span>
            <span>{t.label("modes", mode)}</span>
          </Pick>
        ))}
      </div>
    </Group>
  );
}

/** Draws the decks as thumbnails, and the way to make another. */
export function Decks({ form }: { form: SetupProps }): Html {
  const { t } = form.viewer;
  const ids = [...ART_DECKS, ...form.decks.map(({ id }) => id)];
  return (
    <Group form={form} title={t("setup.cards")} fields={["deck"]}>
      <div class="thumbs">
        {ids.map((id, at) => (
          <Deck
            form={form}
            id={id}
            tint={DECK_TINTS[at % DECK_TINTS.length]}
          />
        ))}
        <a class="thumb" href={to.newDeck}>
          <span class="plate blank">
            <Art name="palette" />
          </span>
          <span>{t("setup.ownCards")}</span>
        </a>
      </div>
    </Group>
  );
}

function Deck({ form, id, tint }: { form: SetupProps; id: string; tint: string }): Html {
  return (
    <Pick form={form} name="deck" value={id} class="thumb">
      <span class={`plate held-pair ${tint}`} aria-hidden="true">
        {coverFaces(id, form.decks).map((face) => <i>{face}</i>)}
      </span>
      <bdi>{deckName(form, id)}</bdi>
    </Pick>
  );
}
