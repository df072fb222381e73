import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { classes } from "@/views/parts/class_names.ts";
import { Fold } from "@/views/parts/fold.tsx";
import { Form } from "@/views/parts/form.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import type { ScriptName } from "@/views/scripts.ts";
import { FileField, ListField, PicturesField } from "./import_fields.tsx";
import { BothSides } from "./pairs.tsx";
import type { EditorProps } from "./props.ts";
import { SideFields } from "./sides.tsx";

/** The modules of a page with the fields of a pair. */
export const EDITOR_SCRIPTS: ScriptName[] = [
  "upload",
  "drafts",
  "attach",
  "preview",
  "enter",
  "wav",
  "record",
];

/** Renders the form that adds one pair, and folded below it the one that adds many. */
export function Adding(props: EditorProps): Html {
  const { viewer: { t }, deck, typed } = props;
  // In any other form, `front` and `back` are columns of a list.
  const own = typed?.has("pair") ? props : { ...props, typed: undefined, problem: undefined };
  return (
    <Panel id="add" title={t("decks.addPair")} art="memo" lead={t("decks.addLead")}>
      <Form
        id="one"
        class={classes("stacked-form", deck.pairs.some(({ back }) => back) && "two-sided")}
        action={to.pairs(deck.id, "add")}
        fields={{ pair: "new" }}
        multipart={t("decks.uploading")}
      >
        <SideFields {...own} />
        <button type="submit" class="button primary">{t("decks.add")}</button>
      </Form>
      {(props.added?.form ?? "one") === "one" && <Added {...props} />}
      <Many {...props} />
    </Panel>
  );
}

/** Tells how many pairs were just added, and shows a single one. */
export function Added({ viewer, deck, added }: EditorProps): Html {
  const latest = added?.count === 1 && deck.pairs.at(-1);
  return (
    <div id="added" class="added" role="status">
      {added && <p>{viewer.t("decks.added", { count: added.count })}</p>}
      {latest && <BothSides viewer={viewer} deck={deck} pair={latest} />}
    </div>
  );
}

function Many({ viewer: { t }, deck, typed, problem, added }: EditorProps): Html {
  const refused = typed?.has("text");
  return (
    <Fold title={t("decks.addMany")} id={refused ? "news" : undefined} open={refused}>
      <Form
        id="many"
        class="stacked-form"
        action={to.pairs(deck.id, "news")}
        multipart={t("decks.uploading")}
      >
        <ListField t={t} typed={typed} problem={refused ? problem : undefined} />
        <FileField t={t} emptied={added?.form === "many"} />
        <PicturesField t={t} emptied={added?.form === "many"} />
        <button type="submit" class="button primary">{t("decks.addAll")}</button>
      </Form>
    </Fold>
  );
}
