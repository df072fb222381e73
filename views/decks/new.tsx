import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Banner } from "../parts/banner.tsx";
import { ArtFan } from "../parts/fan.tsx";
import { Alert, Input, TextBox } from "../parts/form.tsx";
import { Form } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import { PanelTitle } from "../parts/panel.tsx";
import type { Problem, Viewer } from "../viewer.ts";

interface NewDeckProps {
  viewer: Viewer;
  typed?: URLSearchParams;
  problem?: Problem;
}

/** Draws the two ways to make a deck: from a list, and from pictures. */
export function NewDeckPage({ viewer, typed, problem }: NewDeckProps): Html {
  const { t } = viewer;
  const aboutPictures = problem?.field === "pictures" || typed?.get("kind") === "pictures";
  const refused = { typed, problem };
  return (
    <Page viewer={viewer} title={t("decks.make")} scripts={["upload"]}>
      <Banner
        tint="rose"
        picture={<ArtFan names={["memo", "picture"]} />}
        title={t("decks.make")}
        lead={`${t("decks.lead")} ${t("decks.private")}`}
      />
      <Alert problem={problem} />
      <div class="ways">
        <WordsForm viewer={viewer} {...aboutPictures ? {} : refused} />
        <PicturesForm viewer={viewer} {...aboutPictures ? refused : {}} />
      </div>
    </Page>
  );
}

function WordsForm({ viewer: { t, press }, typed, problem }: NewDeckProps): Html {
  const list = {
    label: t("fields.text"),
    hint: t("decks.textHint"),
    placeholder: t("decks.example"),
    problem,
  };
  return (
    <Form class="panel" action={to.decks} press={press()} multipart>
      <PanelTitle title={t("decks.fromWords")} art="memo" />
      <Input name="title" label={t("fields.title")} value={typed?.get("title")} problem={problem} />
      <TextBox name="text" value={typed?.get("text")} rows={7} {...list} />
      <label class="field">
        <span>{t("decks.orFile")}</span>
        <input type="file" name="file" />
      </label>
      <button type="submit" class="button primary wide">{t("decks.makeFromWords")}</button>
    </Form>
  );
}

function PicturesForm({ viewer: { t, press }, typed, problem }: NewDeckProps): Html {
  const types = "image/jpeg,image/png,image/webp,image/gif";
  return (
    <Form id="upload" class="panel" action={to.decks} press={press()} multipart>
      <PanelTitle title={t("decks.fromPictures")} art="picture" />
      <input type="hidden" name="kind" value="pictures" />
      <Input name="title" label={t("fields.title")} value={typed?.get("title")} problem={problem} />
      <label class="field drop">
        <span>{t("decks.drop")}</span>
        <input type="file" name="pictures" accept={types} multiple required />
        <small>{t("decks.picturesHint")}</small>
      </label>
      <progress hidden aria-label={t("decks.uploading")}></progress>
      <button type="submit" class="button primary wide">{t("decks.makeFromPictures")}</button>
    </Form>
  );
}
