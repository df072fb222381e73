import { sharedTexts } from "@/decks/dealing.ts";
import type { Note } from "@/decks/list/reading.ts";
import type { Html } from "@/views/html.ts";
import { Panel } from "@/views/parts/panel.tsx";
import { isolated } from "@/views/parts/text.ts";
import { skippedLine } from "./causes.ts";
import type { DeckProps } from "./props.ts";

const MAX_TEXTS = 5;
const MAX_DAMAGED = 3;
const LOSSES: Note["code"][] = ["one-side", "repeat", "side-too-long"];

/** Tells what the last upload left out and which pairs cannot be dealt together, if anything. */
export function LeftOut({ viewer: { t }, deck }: DeckProps): Html | null {
  const { skipped, unusable, list } = deck;
  const notes = list?.ids ? list.reading.notes : [];
  const lost = notes.filter(({ code }) => LOSSES.includes(code)).length;
  const damaged = notes.filter(({ code }) => code === "damaged").slice(0, MAX_DAMAGED);
  const shared = sharedTexts(deck);
  if (skipped.length + unusable + shared.length + damaged.length + lost === 0) return null;
  const texts = shared.slice(0, MAX_TEXTS).map((text) =>
    t("site.quoted", { text: isolated(text) })
  );
  const lines = [
    ...skipped.map((file) => skippedLine(file, t)),
    ...damaged.map(({ line }) => t("decks.notes.damaged", { line })),
    ...unusable ? [t("decks.unusable", { count: unusable })] : [],
  ];
  return (
    <Panel title={t("decks.leftOut")} art="owl">
      {lines.length > 0 && <ul class="notes">{lines.map((line) => <li>{line}</li>)}</ul>}
      {lost > 0 && <a class="skipped" href="#lines">{t("decks.linesSkipped", { count: lost })}</a>}
      {shared.length > 0 && <p class="shared">{t("decks.shared", { texts: t.and(texts) })}</p>}
    </Panel>
  );
}
