import { isArtDeck } from "@/decks/art.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { animalsFor } from "@/game/animals.ts";
import { placeOf } from "@/game/layout.ts";
import type { ShownCard } from "@/game/table_view.ts";
import type { Translator } from "@/locales/locales.ts";
import type { ArtName } from "@/views/parts/art.tsx";
import { faceName } from "@/views/parts/face.tsx";
import { isolated } from "@/views/parts/text.ts";

/** Names every seat, with a default for an empty name and a number for a repeated one. */
export function seatNames({ seats }: PlayerView, t: Translator): string[] {
  const taken = new Set<string>();
  const animals = animalsFor(seats.map(({ animal }) => animal));
  return seats.map(({ name, animal, computer }, seat) => {
    const wanted = name || (animal && t(`animals.${animals[seat]}`)) ||
      (computer ? t("game.computer") : t("game.player", { seat: seat + 1 }));
    let unique = wanted;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${wanted} ${copy}`;
    taken.add(unique.toLowerCase());
    return isolated(unique);
  });
}

/** Gives every seat its picture: a robot for a computer, and for each person a different animal. */
export function seatAnimals({ seats }: Pick<PlayerView, "seats">): ArtName[] {
  const animals = animalsFor(seats.map(({ animal }) => animal));
  return seats.map(({ computer }, seat) => computer ? "robot" : animals[seat]);
}

/** Tells whether a seat is the viewer's, and the only one that is. */
export function isOnlyOwnSeat({ seats }: Pick<PlayerView, "seats">, seat: number): boolean {
  return seats[seat].mine && seats.filter(({ mine }) => mine).length === 1;
}

/** Names a card's face, for use in a sentence. */
export function cardName({ options }: PlayerView, { face }: ShownCard, t: Translator): string {
  return isolated(faceName(face, options.deck, t));
}

/** Says where a card lies. */
export function placeName(
  { layout }: Pick<PlayerView, "layout">,
  card: number,
  t: Translator,
): string {
  const { plane, row, column } = placeOf(layout, card);
  return layout.planes > 1
    ? t("board.placeOn", { plane, row, column })
    : t("board.place", { row, column });
}

/** Names a game by its mode, by its cards if it has no set rules, or as a level or the daily deal. */
export function gameName(
  { options, daily, pastDaily, journey, title }: Pick<
    PlayerView,
    "options" | "daily" | "pastDaily" | "journey" | "title"
  >,
  t: Translator,
): string {
  const day = daily ?? pastDaily;
  if (day) return t("daily.named", { date: t.date(Date.parse(day)) });
  if (journey) return t("journey.level", { level: journey });
  if (options.mode !== "custom") return t.label("modes", options.mode);
  return isArtDeck(options.deck) ? t.label("artDecks", options.deck) : title ?? t("game.ownCards");
}
