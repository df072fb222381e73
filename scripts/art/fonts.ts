// Copies the weights and alphabets in use out of the fonts' packages, with their licences.
const FONTS = {
  fredoka: {
    version: "5.3.1",
    files: ["latin-400", "latin-600", "latin-ext-400", "latin-ext-600"],
  },
  andika: { version: "5.3.0", files: ["latin-700", "latin-ext-700", "cyrillic-700"] },
};

const FOLDER = new URL("../../static/fonts/", import.meta.url);

await Deno.mkdir(FOLDER, { recursive: true });
for (const [font, { version, files }] of Object.entries(FONTS)) {
  const manifest = `npm:@fontsource/${font}@${version}/package.json`;
  await import(manifest, { with: { type: "json" } });
  const copy = (from: string, to: string) =>
    Deno.copyFile(new URL(from, import.meta.resolve(manifest)), new URL(to, FOLDER));
  await copy("LICENSE", `${font}_licence.txt`);
  for (const file of files) {
    await copy(`files/${font}-${file}-normal.woff2`, `${font}_${file.replaceAll("-", "_")}.woff2`);
  }
}
