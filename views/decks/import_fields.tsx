import { DECK_LIMITS } from "@/decks/deck.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { TextBox } from "@/views/parts/fields.tsx";
import type { EditorProps } from "./props.ts";
import { PICTURE_TYPES } from "./sides.tsx";

interface DropProps {
  t: Translator;
  /** Set once its files have been accepted. Until then htmx preserves the field and its files. */
  emptied?: boolean;
}

/** Renders the box for a pasted list. */
export function ListField(
  { t, typed, problem }: Pick<EditorProps, "typed" | "problem"> & { t: Translator },
): Html {
  return (
    <TextBox
      name="text"
      label={t("fields.text")}
      hint={t("decks.textHint")}
      placeholder={t("decks.example")}
      value={typed?.get("text")}
      rows={5}
      problem={problem}
    />
  );
}

/** Renders the place to choose or drop a list, a spreadsheet or a package. */
export function FileField({ t, emptied }: DropProps): Html {
  return (
    <label class="field drop">
      <span>{t("decks.orFile")}</span>
      <input id="file" type="file" name="file" hx-preserve={emptied ? undefined : "true"} />
      <small>{t("decks.fileHint")}</small>
    </label>
  );
}

/** Renders the place to choose or drop pictures. */
export function PicturesField({ t, emptied, required }: DropProps & { required?: boolean }): Html {
  return (
    <label class="field drop">
      <span>{t("decks.drop", { most: DECK_LIMITS.picture })}</span>
      <input
        id="pictures"
        type="file"
        name="pictures"
        accept={PICTURE_TYPES}
        multiple
        required={required}
        hx-preserve={emptied ? undefined : "true"}
      />
      <small>{t("decks.picturesHint")}</small>
    </label>
  );
}
