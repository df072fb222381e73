import { Alert, Input, TextBox } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import type { Html } from "../jsx.ts";
import type { Problem, Viewer } from "../viewer.ts";

interface NewDeckProps {
  viewer: Viewer;
  typed?: URLSearchParams;
  problem?: Problem;
}

/** Draws the two ways to make a deck: from a list, and from pictures. */
export function NewDeckPage({ viewer, typed, problem }: NewDeckProps): Html {
  const { decks } = viewer.words;
  const aboutPictures = problem?.field === "pictures" || typed?.get("kind") === "pictures";
  const refused = { typed, problem };
  return (
    <Page viewer={viewer} title={decks.make}>
      <h1>{decks.make}</h1>
      <p class="quiet">{decks.lead} {decks.private}</p>
      <Alert problem={problem} />
      <div class="ways">
        <WordsForm viewer={viewer} {...aboutPictures ? {} : refused} />
        <PicturesForm viewer={viewer} {...aboutPictures ? refused : {}} />
      </div>
    </Page>
  );
}

function WordsForm({ viewer: { words }, typed, problem }: NewDeckProps): Html {
  const { decks, fields } = words;
  const list = { label: fields.text, hint: decks.textHint, placeholder: decks.example, problem };
  return (
    <form class="panel" method="post" action="/decks" enctype="multipart/form-data">
      <h2>{decks.fromWords}</h2>
      <Input name="title" label={fields.title} value={typed?.get("title")} problem={problem} />
      <TextBox name="text" value={typed?.get("text")} rows={7} {...list} />
      <label class="field">
        <span>{decks.orFile}</span>
        <input type="file" name="file" />
      </label>
      <button type="submit" class="button primary">{decks.makeFromWords}</button>
    </form>
  );
}

function PicturesForm({ viewer: { words }, typed, problem }: NewDeckProps): Html {
  const { decks, fields } = words;
  const types = "image/jpeg,image/png,image/webp,image/gif";
  return (
    <form id="upload" class="panel" method="post" action="/decks" enctype="multipart/form-data">
      <h2>{decks.fromPictures}</h2>
      <input type="hidden" name="kind" value="pictures" />
      <Input name="title" label={fields.title} value={typed?.get("title")} problem={problem} />
      <label class="field drop">
        <span>{decks.drop}</span>
        <input type="file" name="pictures" accept={types} multiple required />
        <small>{decks.picturesHint}</small>
      </label>
      <progress hidden aria-label={decks.uploading}></progress>
      <button type="submit" class="button primary">{decks.makeFromPictures}</button>
    </form>
  );
}
