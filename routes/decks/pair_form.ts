import type { Brought } from "../../decks/batch.ts";
import { DECK_LIMITS, MEDIA, type MediumKind, type SideName } from "../../decks/deck.ts";
import type { SideEdit } from "../../decks/editing.ts";
import { LIST_LIMITS } from "../../decks/list/reading.ts";
import type { Medium } from "../../decks/media.ts";
import { type FieldName, readLine, readSwitch } from "../fields.ts";
import { bringsMany, broughtBy, changedIn } from "./deck_form.ts";
import type { Upload } from "./parts.ts";
import { badFile } from "./refusals.ts";

/** What the forms that add or change pairs can send. */
export interface PairForm {
  /** One pair, as far as it was sent. */
  sides: Record<SideName, SideEdit>;
  /** Many pairs at once, if any of their fields was sent. */
  many?: Brought;
  /** Where the editor goes on after a change. */
  then?: string;
}

/** Reads the form of one pair, or of many. */
export function readPairForm(upload: Upload): PairForm {
  return {
    sides: { front: readSide(upload, "front"), back: readSide(upload, "back") },
    many: bringsMany(upload) ? broughtBy(upload) : undefined,
    then: upload.fields.get("then") ?? undefined,
  };
}

function readSide(upload: Upload, side: SideName): SideEdit {
  const fields = changedIn(upload.fields);
  const line = (name: string, label: FieldName, most: number) =>
    fields.has(name) ? readLine(fields.get(name), label, most) : undefined;
  return {
    text: line(side, side, LIST_LIMITS.side),
    picture: readMedium(upload, side, "picture"),
    name: line(`${side}-name`, "caption", DECK_LIMITS.caption),
    sound: readMedium(upload, side, "sound"),
    removed: MEDIA.filter((kind) => readSwitch(fields.get(`remove-${side}-${kind}`), "remove")),
  };
}

function readMedium({ media }: Upload, side: SideName, kind: MediumKind): Medium | undefined {
  const sent = media[`${side}-${kind}`];
  if (sent && "cause" in sent) throw badFile(sent, `${side}-${kind}`);
  return sent;
}
