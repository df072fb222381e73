import type { ImportInput } from "@/decks/batch.ts";
import { DECK_LIMITS, MEDIA, type SideName } from "@/decks/deck.ts";
import type { SideEdit } from "@/decks/editing.ts";
import { LIST_LIMITS } from "@/decks/list/reading.ts";
import type { Ctx } from "@/routes/env.ts";
import { type FieldName, readLine, readSwitch } from "@/routes/fields.ts";
import { bringsMany, changedIn, importInputOf } from "./deck_form.ts";
import { badFile } from "./refusals.ts";
import type { ReceivedFile, Upload } from "./upload.ts";
import { importMedium } from "./worker_tasks.ts";

/** What the forms that add or change pairs can send. */
export interface PairForm {
  /** One pair, as far as it was sent. */
  sides: Record<SideName, SideEdit>;
  /** The pictures and sounds for it, which are not yet in `sides`. */
  media: Upload["media"];
  /** Many pairs at once, if any of their fields was sent. */
  many?: ImportInput<ReceivedFile>;
  /** Where the editor goes on after a change. */
  then?: string;
  /** The skipped line of the deck's list that this pair corrects. */
  mends?: string;
}

/** Reads the form of one pair, or of many. */
export function readPairForm(upload: Upload): PairForm {
  return {
    sides: { front: readSide(upload, "front"), back: readSide(upload, "back") },
    media: upload.media,
    many: bringsMany(upload) ? importInputOf(upload) : undefined,
    then: upload.fields.get("then") ?? undefined,
    mends: upload.fields.get("mends") ?? undefined,
  };
}

/** Returns a pair's sides with their pictures and sounds, and refuses a file that makes no card. */
export async function sidesWithMedia(
  c: Ctx,
  { sides, media }: PairForm,
): Promise<PairForm["sides"]> {
  const filled = { front: { ...sides.front }, back: { ...sides.back } };
  for (const side of ["front", "back"] as const) {
    for (const kind of MEDIA) {
      const file = media[`${side}-${kind}`];
      if (!file) continue;
      const made = await importMedium(c, kind, file);
      if ("cause" in made) throw badFile({ ...made, name: file.name }, `${side}-${kind}`);
      filled[side][kind] = made;
    }
  }
  return filled;
}

function readSide(upload: Upload, side: SideName): SideEdit {
  const fields = changedIn(upload.fields);
  const line = (name: string, label: FieldName, most: number) =>
    fields.has(name) ? readLine(fields.get(name), label, most) : undefined;
  const was = (name: string) => fields.get(`was-${name}`) || undefined;
  return {
    was: { text: was(side), picture: was(`${side}-picture`), sound: was(`${side}-sound`) },
    text: line(side, side, LIST_LIMITS.side),
    name: line(`${side}-name`, "caption", DECK_LIMITS.caption),
    removed: MEDIA.filter((kind) => readSwitch(fields.get(`remove-${side}-${kind}`), "remove")),
  };
}
