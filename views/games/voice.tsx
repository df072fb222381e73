import { html } from "hono/html";
import { isArtDeck } from "@/decks/art.ts";
import type { Face } from "@/game/game.ts";
import { presetOf } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { verdict } from "./ending/headline.ts";
import { type GameProps, isInTurn } from "./props.ts";
import { turnToTell, whoseTurn } from "./status.tsx";

/** Tells whether any of a game's cards will be heard on this device. */
export function hasVoice(props: GameProps): boolean {
  return props.view.hasSounds || props.view.listening !== undefined || readsAloud(props);
}

/**
 * Returns the data attributes for `voice.js`: the address of the list of sounds, the language of
 * the cards that are heard instead of shown, and the announcement.
 */
export function voiceData(props: GameProps): Record<string, string | undefined> {
  const { view, viewer } = props;
  const listens = view.listening !== undefined && !viewer.preferences.subtitles;
  return {
    "data-sounds": view.hasSounds ? to.gameSounds(view.id) : undefined,
    "data-listening": listens ? view.listening || viewer.t.language : undefined,
    "data-call": readsAloud(props) ? call(props) : undefined,
  };
}

/** Returns the attributes of a shown card that give its sound, and the language to say it in. */
export function voiceAttributes(props: GameProps, face: Face): Html | undefined {
  const { view, viewer } = props;
  const isNamed = face.text || isArtDeck(view.options.deck);
  const isSaid = face.heard || (readsAloud(props) && isNamed);
  const audio = face.sound && html`
    data-audio="${to.gameSound(view.id, face.sound)}"
  `;
  const say = isSaid && html`
    data-say="${face.language ?? viewer.t.language}"
  `;
  return audio || say ? html`${audio}${say}` : undefined;
}

/** Renders a player for each of this turn's sounds, for a browser that runs no script. */
export function PlainPlayer(props: GameProps): Html | null {
  const { view, page } = props;
  const cards = turnToTell(props)?.cards ?? view.open;
  const sounds = cards.flatMap(({ face }) => face.sound ?? []);
  // htmx would parse what is inside as live elements.
  if (!page.whole || sounds.length === 0) return null;
  const latest = cards.at(-1)!.face.sound && view.phase !== "first" ? sounds.length - 1 : -1;
  return (
    <noscript>
      <div class="plain-player">
        {sounds.map((sound, at) => (
          <audio src={to.gameSound(view.id, sound)} controls autoplay={at === latest}></audio>
        ))}
      </div>
    </noscript>
  );
}

function readsAloud({ view, viewer }: GameProps): boolean {
  return viewer.preferences.aloud || presetOf(view.options.mode).wordless === true;
}

// The announcement, which is spoken whenever it changes: whose turn it is, or how the game ended.
function call(props: GameProps): string | undefined {
  const { result, seats } = props.view;
  if (result) return verdict({ ...props, result });
  return isInTurn(props.view) && seats.length > 1 ? whoseTurn(props) : undefined;
}
