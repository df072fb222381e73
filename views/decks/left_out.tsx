import { sharedTexts } from "@/decks/dealing.ts";
import { SIDES } from "@/decks/deck.ts";
import { LIST_LIMITS, type Note, type SkippedLine } from "@/decks/list/reading.ts";
import { lineKey } from "@/decks/listing.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Input } from "@/views/parts/fields.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { isolated } from "@/views/parts/text.ts";
import { noteText, skippedFileText } from "./causes.ts";
import { type EditorProps, STAY } from "./props.ts";

const MAX_TEXTS = 5;
const MAX_DAMAGED = 3;
const LOSSES: Note["code"][] = ["one-side", "repeat", "side-too-long"];

/**
 * Tells what the last upload left out, until the owner dismisses it, and which pairs cannot be dealt
 * together.
 */
export function LeftOut(props: EditorProps): Html | null {
  const { viewer: { t }, deck } = props;
  const { notes = [], skipped = [] } = deck.list && !deck.list.dismissed ? deck.list.reading : {};
  const lost = notes.filter(({ code }) => LOSSES.includes(code)).length;
  const damaged = notes.filter(({ code }) => code === "damaged").slice(0, MAX_DAMAGED);
  const remarks = [
    ...deck.skipped.map((file) => skippedFileText(file, t)),
    ...damaged.map((note) => noteText(note, t)),
    ...deck.unusable ? [t("decks.unusable", { count: deck.unusable })] : [],
  ];
  const anyLeftOut = remarks.length + lost + skipped.length > 0;
  const shared = sharedTexts(deck).slice(0, MAX_TEXTS).map((text) =>
    t("site.quoted", { text: isolated(text) })
  );
  if (!anyLeftOut && shared.length === 0) return null;
  return (
    <Panel title={t("decks.leftOut")} art="owl">
      {remarks.length > 0 && <ul class="notes">{remarks.map((remark) => <li>{remark}</li>)}</ul>}
      {lost > 0 && <a class="skipped" href="#lines">{t("decks.linesSkipped", { count: lost })}</a>}
      {skipped.length > 0 && (
        <div class="skipped-lines">{skipped.map((line) => <Skipped {...props} line={line} />)}</div>
      )}
      {shared.length > 0 && <p class="shared">{t("decks.shared", { texts: t.and(shared) })}</p>}
      {anyLeftOut && (
        <PostButton action={to.deckPanel(deck.id, "news")} fields={{ dismiss: "on", ...STAY }}>
          {t("fields.dismiss")}
        </PostButton>
      )}
    </Panel>
  );
}

// A skipped line unfolds into a form that adds it as a pair.
function Skipped(
  { viewer: { t }, deck, line, ...sent }: EditorProps & { line: SkippedLine },
): Html {
  const mends = lineKey(line);
  const { typed, problem } = sent.typed?.get("mends") === mends ? sent : {};
  return (
    <details class="fold" open={typed !== undefined}>
      <summary>
        <span>
          <bdi>{line.sides.filter(Boolean).join(" · ")}</bdi>
          <small>{noteText(line, t)}</small>
        </span>
      </summary>
      <div>
        <Form class="chooser" action={to.pairs(deck.id, "news")} fields={{ mends }}>
          {SIDES.map((side, at) => (
            <Input
              name={side}
              label={t(`fields.${side}`)}
              value={typed?.get(side) ?? line.sides[at]}
              most={LIST_LIMITS.side}
              problem={problem}
            />
          ))}
          <button type="submit" class="button">{t("decks.add")}</button>
        </Form>
      </div>
    </details>
  );
}
