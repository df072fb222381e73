import { isArtDeck } from "@/decks/art.ts";
import type { Html } from "@/views/html.ts";
import { wordsName } from "@/views/parts/languages.ts";
import { type ArtName, Avatar } from "@/views/parts/art.tsx";
import { BoardPicture, coverFaces } from "./board.tsx";
import type { SetupProps } from "./props.ts";

/** The animal and name of a seat in the preview. */
export interface SeatPreview {
  art: ArtName;
  name: string;
}

/** Renders the preview of the game: its board, its name under a given heading, and who plays. */
export function Summary(
  { form, heading: Heading }: { form: SetupProps; heading: "h1" | "h2" },
): Html {
  const { options } = form.setup;
  return (
    <>
      <div class="game-preview-board">
        <BoardPicture options={options} faces={coverFaces(options.deck, form.decks)} />
      </div>
      <div class="game-preview-name">
        <Heading>
          <bdi>{gameTitle(form)}</bdi>
        </Heading>
        <p class="quiet">{facts(form).join(" · ")}</p>
      </div>
      <ul class="game-preview-cast">
        {seatPreviews(form).map(({ art, name }, seat) => (
          <li class={`s${seat + 1}`}>
            <Avatar name={art} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Names a game by its deck, unless a mode with a name of its own deals built-in cards. */
export function gameTitle(form: SetupProps): string {
  const { mode, deck } = form.setup.options;
  return mode !== "custom" && isArtDeck(deck)
    ? form.viewer.t.label("modes", mode)
    : deckName(form, deck);
}

/** Names a built-in deck, or gives the title of one that is on offer. */
export function deckName({ viewer: { t }, decks }: SetupProps, id: string): string {
  return decks.find((deck) => deck.id === id)?.title ?? t.label("artDecks", id);
}

/** Lists the people, the guests that a room waits for, and the computers. */
export function seatPreviews(
  { viewer: { t }, setup: { choices, options } }: SetupProps,
): SeatPreview[] {
  return Array.from({ length: options.players + options.computers }, (_, seat): SeatPreview => {
    const animal = choices.animals[seat];
    if (animal) return { art: animal, name: choices.names[seat] || t.label("animals", animal) };
    if (seat < options.players) return { art: "question", name: t("setup.guest") };
    return { art: "robot", name: t("game.computer") };
  });
}

function facts(
  { viewer: { t }, setup: { options } }: SetupProps,
): string[] {
  const { pairs, planes, turns, together } = options;
  const words = wordsName(options, t);
  return [
    t("game.pairs", { count: pairs }),
    ...words ? [words] : [],
    ...planes > 1 ? [t("planes.count", { count: planes })] : [],
    ...together ? [t("fields.together")] : [],
    ...turns > 0 ? [t("setup.turns", { count: turns })] : [],
  ];
}
