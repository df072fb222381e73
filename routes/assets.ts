import { type ArtDeck, artOf } from "../decks/art.ts";
import { defaultOptions, presetOf } from "../game/modes.ts";
import { MODES } from "../game/options.ts";
import { to } from "../views/addresses.ts";
import { pictureSheet, svgAddress } from "../views/sheet.ts";
import { manifest } from "../views/site/manifest.ts";
import type { AssetAddresses } from "../views/viewer.ts";
import type { Coding } from "./middleware/compress.ts";
import { stylesheet } from "./assets/stylesheet.ts";

/** A static file and its media type. */
export interface Asset {
  body: Uint8Array<ArrayBuffer>;
  type: string;
  /** Its compressed forms so far, if it is worth compressing. */
  packed?: Partial<Record<Coding, Uint8Array<ArrayBuffer>>>;
}

/** The static files by their content-hashed names, and the addresses that pages use. */
export interface Assets {
  files: Map<string, Asset>;
  addresses: AssetAddresses;
}

const TYPES: Record<string, string> = {
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  svg: "image/svg+xml",
  png: "image/png",
  webmanifest: "application/manifest+json",
};

/** Reads the static files and names each by its content, which takes the place of a build step. */
export async function loadAssets(): Promise<Assets> {
  const files = new Map<string, Asset>();
  const add = async (name: string, content = read(name)): Promise<string> => {
    const [body, [stem, ending]] = [await content, name.split(".")];
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 6);
    const hashed = `${stem}.${digest.toHex()}.${ending}`;
    files.set(hashed, { body, type: TYPES[ending], packed: ending === "png" ? undefined : {} });
    return to.asset(hashed);
  };
  const [styles, htmx, script, icon, appIcon] = await Promise.all([
    add("flipside.css", stylesheet().then(encoded)),
    add("htmx.js", Deno.readFile(new URL(import.meta.resolve("htmx.org/dist/htmx.min.js")))),
    add("flipside.js"),
    add("icon.svg"),
    add("icon.png"),
  ]);
  const covers = await add("covers.css", coverSheet().then(encoded));
  const app = await add("flipside.webmanifest", Promise.resolve(encoded(manifest(icon, appIcon))));
  return { files, addresses: { styles, covers, htmx, script, icon, appIcon, manifest: app } };
}

function read(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return Deno.readFile(new URL(`../static/${name}`, import.meta.url));
}

function encoded(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

async function coverSheet(): Promise<string> {
  const covers = MODES.map(async (mode): Promise<[string, string]> => {
    const { pictures } = await artOf(defaultOptions(mode).deck as ArtDeck);
    return [presetOf(mode).cover, svgAddress(pictures[presetOf(mode).cover])];
  });
  return pictureSheet(await Promise.all(covers));
}
