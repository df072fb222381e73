import { DECK_LIMITS, pairsOf, type PictureDeck } from "../../decks/deck.ts";
import { distinctPairs } from "../../game/deal.ts";
import { skippedLine } from "../../views/decks/skipped.ts";
import { Refusal } from "../http/refusal.ts";
import { line, readSwitch } from "./fields.ts";
import type { Upload } from "./upload.ts";

/** Makes a deck of an upload's usable pictures, captioned by file names that read like words. */
export function newPictureDeck({ pictures, skipped }: Upload): PictureDeck {
  if (pictures.length < 2) throw tooFew(skipped);
  const captions = pictures.map(({ name }) => captionFrom(name));
  const isShared = (caption: string) =>
    captions.filter((other) => other.toLowerCase() === caption.toLowerCase()).length > 1;
  const photos = captions.map((caption, index) => {
    return { number: index + 1, caption: isShared(caption) ? "" : caption };
  });
  return { kind: "pictures", photos, matchCaptions: false, skipped };
}

/** Applies a form's captions, removals and way of matching to a deck. */
export function editPictureDeck(form: URLSearchParams, deck: PictureDeck): PictureDeck {
  const photos = deck.photos
    .filter(({ number }) => !form.has(`remove-${number}`))
    .map(({ number, caption }) => {
      const typed = form.get(`caption-${number}`) ?? caption;
      return { number, caption: line(typed, "caption", DECK_LIMITS.caption) };
    });
  if (photos.length < 2) throw tooFew([]);
  const matchCaptions = readSwitch(form, "captions") ?? deck.matchCaptions;
  const edited: PictureDeck = { kind: "pictures", photos, matchCaptions, skipped: [] };
  if (distinctPairs(pairsOf(edited), 2).length < 2) {
    throw new Refusal(422, (t) => t("problems.allAlike"));
  }
  return edited;
}

// A camera's names, such as IMG_2041, say nothing about the picture.
function captionFrom(file: string): string {
  const words = file.replace(/\.\w{1,5}$/, "").replace(/[_\s-]+/g, " ").trim();
  return /\d{3}|^(img|image|dsc|pxl)\b/i.test(words) || words.length > DECK_LIMITS.caption
    ? ""
    : words;
}

function tooFew(skipped: PictureDeck["skipped"]): Refusal {
  const pastLimit = skipped.some(({ cause }) =>
    cause === "too-large" || cause === "too-many-pixels"
  );
  return new Refusal(pastLimit ? 413 : 422, (t) => {
    return [t("problems.tooFewPictures"), ...skipped.map((file) => skippedLine(file, t))].join(" ");
  }, "pictures");
}
