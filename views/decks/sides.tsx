import {
  DECK_LIMITS,
  type MediumKind,
  type Side,
  type SideName,
  SIDES,
  type Sides,
} from "@/decks/deck.ts";
import { LIST_LIMITS } from "@/decks/list/reading.ts";
import { SOUND_LIMITS } from "@/decks/sound.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Input, Switch } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Preview } from "./preview.tsx";
import type { EditorProps } from "./props.ts";

/** The files that a field for pictures offers; a phone adds its camera. */
export const PICTURE_TYPES = "image/*,.heic,.heif,.avif";

const SOUND_TYPES = "audio/*,.mp3,.m4a,.ogg,.opus,.wav";

interface SideProps extends EditorProps {
  at: SideName;
  side: Side;
}

/** Renders a pair's two cards and the fields of its sides, with what it holds if it exists. */
export function SideFields({ pair, ...props }: EditorProps & { pair?: Sides }): Html {
  return (
    <>
      <Preview {...props} pair={pair} />
      <div class="sides">
        {SIDES.map((at) => <OneSide {...props} at={at} side={pair?.[at] ?? {}} />)}
      </div>
    </>
  );
}

function OneSide(props: SideProps): Html {
  const { viewer: { t }, at, side, typed, problem, added } = props;
  return (
    <fieldset class={`side ${at}`} aria-label={t(`fields.${at}`)}>
      <Input
        name={at}
        label={t(`fields.${at}`)}
        value={typed?.get(at) ?? side.text}
        hint={side.picture && t("decks.captionHint")}
        most={LIST_LIMITS.side}
        problem={problem}
        focused={at === "front" && added?.form === "one" && !added.files}
      />
      {side.picture && <HeldPicture {...props} picture={side.picture} />}
      {side.sound && <HeldSound {...props} sound={side.sound} />}
      <div class="attachments">
        <Attachment {...props} kind="picture" />
        <Attachment {...props} kind="sound" />
      </div>
    </fieldset>
  );
}

// The name is folded away so that it is not taken for the caption, unless it is the other card.
function HeldPicture({ picture, ...props }: SideProps & { picture: string }): Html {
  const { viewer: { t }, deck, at, side, typed, problem } = props;
  const name = `${at}-name`;
  return (
    <div class="held">
      <img class="own-picture" src={to.deckPicture(deck.id, picture)} alt="" />
      <Removal {...props} kind="picture" />
      <Fold title={t("decks.pictureName")} open={deck.matchCaptions || problem !== undefined}>
        <Input
          name={name}
          label={t("decks.pictureNameHint")}
          value={typed?.get(name) ?? side.name}
          most={DECK_LIMITS.caption}
        />
      </Fold>
    </div>
  );
}

function HeldSound({ sound, ...props }: SideProps & { sound: string }): Html {
  return (
    <div class="held">
      <audio src={to.deckSound(props.deck.id, sound)} controls preload="metadata"></audio>
      <Removal {...props} kind="sound" />
    </div>
  );
}

function Removal({ viewer: { t }, at, kind, typed }: SideProps & { kind: MediumKind }): Html {
  const name = `remove-${at}-${kind}`;
  return <Switch name={name} label={t(`decks.takeOff.${kind}`)} on={typed?.has(name) ?? false} />;
}

// A page cannot fill a file field in again, so htmx keeps the field, and `attach.js` empties it.
function Attachment({ viewer: { t }, at, kind }: SideProps & { kind: MediumKind }): Html {
  const name = `${at}-${kind}`;
  const isPicture = kind === "picture";
  return (
    <div id={name} class="attachment" hx-preserve="true">
      <label class="button">
        <Art name={isPicture ? "camera" : "speaker"} />
        {t(`decks.attach.${kind}`)}
        <input type="file" name={name} accept={isPicture ? PICTURE_TYPES : SOUND_TYPES} />
      </label>
      {!isPicture && <Recorder t={t} />}
      <div class="chosen" hidden>
        {isPicture ? <img alt="" /> : <audio controls></audio>}
        <button type="button" class="round" data-detach="" aria-label={t(`decks.takeOff.${kind}`)}>
          ×
        </button>
      </div>
      {!isPicture && <p data-failure={t("decks.noMicrophone")} aria-live="assertive"></p>}
    </div>
  );
}

function Recorder({ t }: { t: Translator }): Html {
  return (
    <button
      type="button"
      class="button with-script"
      data-record={SOUND_LIMITS.seconds}
      aria-pressed="false"
    >
      <Art name="microphone" />
      <span>{t("decks.record")}</span>
      <span>{t("decks.stop")}</span>
    </button>
  );
}
