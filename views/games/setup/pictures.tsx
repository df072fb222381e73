import { ART_DECKS } from "@/decks/art.ts";
import { defaultOptions } from "@/game/modes.ts";
import { ALL_MODES } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { BoardPicture, coverFaces } from "./board.tsx";
import { Group, OptionButton } from "./controls.tsx";
import type { SetupProps } from "./props.ts";
import { deckName } from "./summary.tsx";

const MODE_TINTS = ["mint", "peach", "sky", "lilac", "sun", "rose"];
const DECK_TINTS = ["sky", "sun", "rose", "mint", "peach", "lilac"];

// With the way to make a deck, these fill two rows of a phone.
const DECKS_UNFOLDED = 7;

/** Renders the modes, each as a picture of its board. */
export function Modes({ form }: { form: SetupProps }): Html {
  const { t } = form.viewer;
  return (
    <Group form={form} title={t("setup.game")} fields={["mode"]}>
      <div class="thumbs of-modes">
        {ALL_MODES.map((mode, at) => (
          <OptionButton form={form} name="mode" value={mode} class="thumb">
            <span class={`plate ${MODE_TINTS[at % MODE_TINTS.length]}`}>
              <BoardPicture options={defaultOptions(mode)} />
            </span>
            <span>{t.label("modes", mode)}</span>
          </OptionButton>
        ))}
      </div>
    </Group>
  );
}

/** Renders a few decks as thumbnails, the recent ones first, the way to make another, and the rest folded. */
export function Decks({ form }: { form: SetupProps }): Html {
  const { viewer: { t }, setup: { options } } = form;
  const ids = [...new Set([...form.recentDecks, ...ART_DECKS, ...form.decks.map(({ id }) => id)])];
  const [unfolded, folded] = [ids.slice(0, DECKS_UNFOLDED), ids.slice(DECKS_UNFOLDED)];
  return (
    <Group form={form} title={t("setup.cards")} fields={["deck"]}>
      <div class="thumbs">
        {thumbnails(form, unfolded)}
        <a class="thumb" href={options.mode === "gentle" ? to.newGentleDeck : to.newDeck}>
          <span class="plate blank">
            <Art name="palette" />
          </span>
          <span>{t("setup.ownCards")}</span>
        </a>
      </div>
      <Fold
        title={t("setup.moreDecks", { count: folded.length })}
        id="more-decks"
        open={folded.includes(options.deck)}
      >
        <div class="thumbs">{thumbnails(form, folded)}</div>
      </Fold>
    </Group>
  );
}

function thumbnails(form: SetupProps, ids: string[]): Html[] {
  return ids.map((id, at) => (
    <Deck
      form={form}
      id={id}
      tint={DECK_TINTS[at % DECK_TINTS.length]}
    />
  ));
}

function Deck({ form, id, tint }: { form: SetupProps; id: string; tint: string }): Html {
  return (
    <OptionButton form={form} name="deck" value={id} class="thumb">
      <span class={`plate held-pair ${tint}`} aria-hidden="true">
        {coverFaces(id, form.decks).map((face) => <i>{face}</i>)}
      </span>
      <bdi>{deckName(form, id)}</bdi>
    </OptionButton>
  );
}
