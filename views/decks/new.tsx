import { DECK_LIMITS } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { PanelTitle } from "@/views/parts/panel.tsx";
import { FileField, ListField, PicturesField } from "./import_fields.tsx";
import type { EditorProps } from "./props.ts";

interface NewDeckProps extends Pick<EditorProps, "viewer" | "typed" | "problem"> {
  /** Set if the deck is wanted for a Gentle game, for which photos come first. */
  mode?: "gentle";
}

/** Renders the ways to make a deck: pair by pair, from the library, from a list and from pictures. */
export function NewDeckPage({ viewer, mode, typed, problem }: NewDeckProps): Html {
  const { t } = viewer;
  const aboutPictures = problem?.field === "pictures" || typed?.get("kind") === "pictures";
  const refused = { typed, problem };
  const words = <WordsForm viewer={viewer} mode={mode} {...aboutPictures ? {} : refused} />;
  const pictures = <PicturesForm viewer={viewer} mode={mode} {...aboutPictures ? refused : {}} />;
  return (
    <Page viewer={viewer} sheet="teaching" title={t("decks.make")} scripts={["upload", "drafts"]}>
      <Banner
        tint="rose"
        picture={<ArtFan names={["memo", "picture", "speaker"]} />}
        title={t("decks.make")}
      >
        {!mode && <OtherStarts viewer={viewer} />}
      </Banner>
      <Alert problem={problem} />
      <div class="ways">
        {mode ? [pictures, words] : [words, pictures]}
      </div>
    </Page>
  );
}

function OtherStarts({ viewer: { t, idempotencyKey } }: NewDeckProps): Html {
  return (
    <div class="starts">
      <PostButton
        action={to.decks}
        fields={{ blank: "on" }}
        idempotencyKey={idempotencyKey()}
      >
        <Art name="pencil" />
        {t("decks.oneByOne")}
      </PostButton>
      <a class="button" href={to.library}>
        <Art name="books" />
        {t("decks.fromLibrary")}
      </a>
    </div>
  );
}

function WordsForm(props: NewDeckProps): Html {
  const { viewer: { t, idempotencyKey }, typed, problem } = props;
  return (
    <Form
      id="list"
      class="panel"
      action={to.decks}
      fields={{ mode: props.mode }}
      idempotencyKey={idempotencyKey()}
      multipart={t("decks.uploading")}
    >
      <PanelTitle title={t("decks.fromWords")} art="memo" />
      <Title {...props} />
      <ListField t={t} typed={typed} problem={problem} />
      <FileField t={t} />
      <button type="submit" class="button primary wide">{t("decks.makeFromWords")}</button>
    </Form>
  );
}

function PicturesForm(props: NewDeckProps): Html {
  const { t, idempotencyKey } = props.viewer;
  return (
    <Form
      id="upload"
      class="panel"
      action={to.decks}
      fields={{ kind: "pictures", mode: props.mode }}
      idempotencyKey={idempotencyKey()}
      multipart={t("decks.uploading")}
    >
      <PanelTitle title={t("decks.fromPictures")} art="picture" />
      <Title {...props} />
      <PicturesField t={t} required />
      <button type="submit" class="button primary wide">{t("decks.makeFromPictures")}</button>
    </Form>
  );
}

function Title({ viewer: { t }, typed, problem }: NewDeckProps): Html {
  const value = typed?.get("title");
  return (
    <Input
      name="title"
      label={t("fields.title")}
      most={DECK_LIMITS.title}
      {...{ value, problem }}
    />
  );
}
