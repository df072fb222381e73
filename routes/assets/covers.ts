import { type ArtDeck, artOf } from "../../decks/art.ts";
import { defaultOptions, presetOf } from "../../game/modes.ts";
import { MODES } from "../../game/options.ts";
import { pictureSheet, svgAddress } from "../../views/sheet.ts";

/** Makes the sheet of the pictures that stand for the modes. */
export async function coverSheet(): Promise<string> {
  const covers = MODES.map(async (mode): Promise<[string, string]> => {
    const { pictures } = await artOf(defaultOptions(mode).deck as ArtDeck);
    return [presetOf(mode).cover, svgAddress(pictures[presetOf(mode).cover])];
  });
  return pictureSheet(await Promise.all(covers));
}
