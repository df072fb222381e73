import {
  DECK_LIMITS,
  type DeckRefusal,
  isDealable,
  type PictureDeck,
  type SkippedFile,
} from "./deck.ts";

/** What an owner changes about a deck of pictures; photos are named by their numbers. */
export interface PictureEdit {
  captions: Map<number, string>;
  removed: Set<number>;
  matchCaptions?: boolean;
}

/** Makes a deck of pictures, given their files' names, which caption them if they read like words. */
export function newPictureDeck(files: string[], skipped: SkippedFile[]): PictureDeck | DeckRefusal {
  if (files.length < 2) return { refused: "too-few-pictures", skipped };
  const captions = files.map(captionFrom);
  const isShared = (caption: string) =>
    captions.filter((other) => other.toLowerCase() === caption.toLowerCase()).length > 1;
  const photos = captions.map((caption, index) => {
    return { number: index + 1, caption: isShared(caption) ? "" : caption };
  });
  return { kind: "pictures", photos, matchCaptions: false, skipped };
}

/** Applies an edit to a deck of pictures, unless that would leave no game in it. */
export function editPictureDeck(deck: PictureDeck, edit: PictureEdit): PictureDeck | DeckRefusal {
  const photos = deck.photos
    .filter(({ number }) => !edit.removed.has(number))
    .map(({ number, caption }) => ({ number, caption: edit.captions.get(number) ?? caption }));
  if (photos.length < 2) return { refused: "too-few-pictures", skipped: [] };
  const matchCaptions = edit.matchCaptions ?? deck.matchCaptions;
  const edited: PictureDeck = { kind: "pictures", photos, matchCaptions, skipped: [] };
  return isDealable(edited) ? edited : { refused: "all-alike" };
}

// A camera's names, such as IMG_2041, say nothing about the picture.
function captionFrom(file: string): string {
  const name = file.replace(/\.\w{1,5}$/, "").replace(/[_\s-]+/g, " ").trim();
  const isCameras = /\d{3}|^(img|image|dsc|pxl)\b/i.test(name);
  return isCameras || name.length > DECK_LIMITS.caption ? "" : name;
}
