const INDEX = new URL("../../static/styles/index.css", import.meta.url);

/** Joins the files that `index.css` imports, in its order, into one squeezed stylesheet. */
export async function stylesheet(): Promise<string> {
  const index = withoutComments(await Deno.readTextFile(INDEX));
  const files = [...index.matchAll(/@import "(.+?)";/g)].map(([, path]) => new URL(path, INDEX));
  const parts = await Promise.all(files.map((file) => Deno.readTextFile(file)));
  return withoutComments(parts.join("")).replace(/\s+/g, " ").replace(/ ?([{};]) ?/g, "$1");
}

function withoutComments(css: string): string {
  return css.replace(/\/\*[^]*?\*\//g, "");
}
