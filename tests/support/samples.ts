/** Returns a word list whose pairs differ only in case, so that a script can match them. */
export function wordList(pairs: number): string {
  return Array.from({ length: pairs }, (_, pair) => `word ${pair}a\tWORD ${pair}A`).join("\n");
}

/** Returns a deck's form with one small picture for each colour. */
export async function pictureForm(colours: string[]): Promise<FormData> {
  const { default: sharp } = await import("sharp");
  const form = new FormData();
  for (const background of colours) {
    const picture = sharp({ create: { width: 40, height: 30, channels: 3, background } });
    const bytes = new Uint8Array(await picture.png().toBuffer());
    form.append("pictures", new File([bytes], `${background}.png`));
  }
  return form;
}
