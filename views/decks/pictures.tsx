import type { Photo, PictureDeck } from "../../decks/deck.ts";
import { type Choice, Input, Radios, Switch } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Html } from "../jsx.ts";
import type { Editing } from "./editing.ts";
import { skippedLine } from "./skipped.ts";

type Props = Editing<PictureDeck>;

/** Draws a deck's pictures and the files that were left out, with captions for its owner to edit. */
export function PictureDeckPanels(props: Props): Html {
  const { viewer: { words }, deck, mine } = props;
  const photos = (
    <ul class="photos">{deck.photos.map((photo) => <PhotoItem {...props} photo={photo} />)}</ul>
  );
  return (
    <>
      {mine && deck.skipped.length > 0 && (
        <Panel title={words.decks.leftOut}>
          <ul class="notes">{deck.skipped.map((file) => <li>{skippedLine(file, words)}</li>)}</ul>
        </Panel>
      )}
      <form class="panel" method="post" action={`/decks/${deck.id}`}>
        <h2>{words.fields.pictures}</h2>
        {mine && <Settings {...props} />}
        {photos}
        {mine && (
          <div class="actions sticky">
            <button type="submit" class="button primary">{words.site.save}</button>
          </div>
        )}
      </form>
    </>
  );
}

/** Returns the address of a picture, which names only its deck and its number in it. */
export function pictureAddress(deck: string, picture: number | string): string {
  return `/decks/${deck}/pictures/${picture}`;
}

function Settings({ viewer: { words }, deck, typed, problem }: Props): Html {
  const matching: Choice[] = [["off", words.decks.matchTwins], ["on", words.decks.matchCaptions]];
  const chosen = typed?.get("captions") ?? (deck.matchCaptions ? "on" : "off");
  return (
    <>
      <Input
        name="title"
        label={words.fields.title}
        value={typed?.get("title") ?? deck.title}
        problem={problem}
      />
      <Radios name="captions" label={words.fields.captions} value={chosen} choices={matching} />
    </>
  );
}

function PhotoItem(
  { viewer: { words }, deck, mine, typed, photo }: Props & { photo: Photo },
): Html {
  const { number, caption } = photo;
  const [name, remove] = [`caption-${number}`, `remove-${number}`];
  return (
    <li>
      <img
        src={pictureAddress(deck.id, number)}
        alt={words.decks.picture(`${number}`)}
        loading="lazy"
      />
      {mine
        ? <Input name={name} label={words.fields.caption} value={typed?.get(name) ?? caption} />
        : <bdi>{caption}</bdi>}
      {mine && <Switch name={remove} label={words.decks.remove} on={typed?.has(remove) ?? false} />}
    </li>
  );
}
