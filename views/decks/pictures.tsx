import type { Photo, PictureDeck } from "../../decks/deck.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { type Choice, Input, Radios, Switch } from "../parts/form.tsx";
import { Form } from "../parts/post.tsx";
import { Panel, PanelTitle } from "../parts/panel.tsx";
import type { Editing } from "./editing.ts";
import { skippedLine } from "./skipped.ts";

type Props = Editing<PictureDeck>;

/** Draws a deck's pictures and the files that were left out, with captions for its owner to edit. */
export function PictureDeckPanels(props: Props): Html {
  const { viewer: { t }, deck, mine } = props;
  const photos = (
    <ul class="photos">{deck.photos.map((photo) => <PhotoItem {...props} photo={photo} />)}</ul>
  );
  return (
    <>
      {mine && deck.skipped.length > 0 && (
        <Panel title={t("decks.leftOut")} art="question">
          <ul class="notes">{deck.skipped.map((file) => <li>{skippedLine(file, t)}</li>)}</ul>
        </Panel>
      )}
      <Form class="panel" action={to.deck(deck.id)}>
        <PanelTitle title={t("fields.pictures")} art="picture" />
        {mine && <Settings {...props} />}
        {photos}
        {mine && (
          <div class="actions sticky">
            <button type="submit" class="button primary">{t("site.save")}</button>
          </div>
        )}
      </Form>
    </>
  );
}

function Settings({ viewer: { t }, deck, typed, problem }: Props): Html {
  const matching: Choice[] = [["off", t("decks.matchTwins")], ["on", t("decks.matchCaptions")]];
  const chosen = typed?.get("captions") ?? (deck.matchCaptions ? "on" : "off");
  return (
    <>
      <Input
        name="title"
        label={t("fields.title")}
        value={typed?.get("title") ?? deck.title}
        problem={problem}
      />
      <Radios name="captions" label={t("fields.captions")} value={chosen} choices={matching} />
    </>
  );
}

function PhotoItem(
  { viewer: { t }, deck, mine, typed, photo }: Props & { photo: Photo },
): Html {
  const { number, caption } = photo;
  const [name, remove] = [`caption-${number}`, `remove-${number}`];
  return (
    <li>
      <span class="card-front">
        <img
          class="own-picture"
          src={to.deckPicture(deck.id, number)}
          alt={t("decks.picture", { name: number })}
          loading="lazy"
        />
      </span>
      {mine
        ? <Input name={name} label={t("fields.caption")} value={typed?.get(name) ?? caption} />
        : <bdi>{caption}</bdi>}
      {mine && <Switch name={remove} label={t("decks.remove")} on={typed?.has(remove) ?? false} />}
    </li>
  );
}
