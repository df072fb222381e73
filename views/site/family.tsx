import { coverOf } from "@/decks/dealing.ts";
import type { Deck } from "@/decks/deck.ts";
import type { Favourites } from "@/features/games/setup/favourites.ts";
import { buttonFields, linkFields } from "@/features/games/setup/fields.ts";
import type { Settled } from "@/features/games/setup/settle.ts";
import { TAILORED_MODES } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import { Cover } from "@/views/decks/cover.tsx";
import type { Child, Html } from "@/views/html.ts";
import { Art, Avatar } from "@/views/parts/art.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { isolated } from "@/views/parts/text.ts";
import type { Viewer } from "@/views/viewer.ts";

/** A player's favourite set-ups, each made playable. */
export type FavouriteSetups = Partial<Record<keyof Favourites, Settled>>;

interface TileProps {
  viewer: Viewer;
  fields: Record<string, string>;
  tint?: string;
  picture: Child;
  name: string;
  lead: string;
}

interface FavouritesProps {
  viewer: Viewer;
  favourites: FavouriteSetups;
}

const LOOKS = {
  little: { tint: "sky", art: "chick" },
  gentle: { tint: "lilac", art: "tulip" },
} as const;

/** Renders a tile for each of Little ones, Gentle and a table of several that has been played. */
export function FavouriteTiles({ viewer, favourites }: FavouritesProps): Html | null {
  if (Object.keys(favourites).length === 0) return null;
  return (
    <div class="family">
      {TAILORED_MODES.filter((mode) => favourites[mode]).map((mode) => (
        <TailoredTile {...{ viewer, favourites, mode }} />
      ))}
      {favourites.table && <OurTable viewer={viewer} setup={favourites.table} />}
    </div>
  );
}

/** Renders the tile that starts Little ones or Gentle, as it was last set up. */
export function TailoredTile(
  { viewer, favourites, mode }: FavouritesProps & { mode: typeof TAILORED_MODES[number] },
): Html {
  const [{ t }, { tint, art }] = [viewer, LOOKS[mode]];
  const fields = favourites[mode] ? fieldsOf(favourites[mode]) : { mode };
  const words = { name: t(`modes.${mode}.name`), lead: t(`modes.${mode}.lead`) };
  return <Tile {...{ viewer, fields, tint }} picture={<Art name={art} />} {...words} />;
}

/**
 * Renders Gentle with a family's own cards as one large button that shows them, so that whoever it
 * was set up for can start it alone.
 */
export function OwnGentle(
  { viewer, setup, deck }: { viewer: Viewer; setup: Settled; deck: Deck },
): Html {
  const words = { name: isolated(deck.title), lead: viewer.t("modes.gentle.name") };
  const picture = <Cover id={deck.id} cover={coverOf(deck)} />;
  return (
    <div class="family own-gentle">
      <Tile viewer={viewer} fields={fieldsOf(setup)} tint="lilac" picture={picture} {...words} />
    </div>
  );
}

function OurTable({ viewer, setup }: { viewer: Viewer; setup: Settled }): Html {
  const { t } = viewer;
  const { animals, names } = setup.choices;
  const people = animals.map((animal, seat) => isolated(names[seat] || t(`animals.${animal}`)));
  const rivals = setup.options.computers > 0 ? [t("game.computer")] : [];
  const picture = (
    <span class="huddle">
      {animals.map((animal, seat) => (
        <span class={`s${seat + 1}`}>
          <Avatar name={animal} />
        </span>
      ))}
    </span>
  );
  const words = { name: t("home.ourTable"), lead: t.and([...people, ...rivals]) };
  return <Tile viewer={viewer} fields={fieldsOf(setup)} picture={picture} {...words} />;
}

function Tile(
  { viewer: { t, idempotencyKey }, fields, tint, picture, name, lead }: TileProps,
): Html {
  return (
    <div class={tint}>
      <PostButton action={to.games} fields={buttonFields(fields)} idempotencyKey={idempotencyKey()}>
        {picture}
        <span>
          {name} <small>{lead}</small>
        </span>
      </PostButton>
      <a href={to.setup(fields)} aria-label={t("home.setUp", { game: name })}>
        {t("home.setUpShort")}
      </a>
    </div>
  );
}

function fieldsOf({ choices }: Settled): Record<string, string> {
  const several = choices.animals.length > 1;
  return { ...linkFields(choices), ...several && { animals: choices.animals.join() } };
}
