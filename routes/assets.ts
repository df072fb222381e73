import { Buffer } from "node:buffer";
import { to } from "@/views/addresses.ts";
import { manifest } from "@/views/site/manifest.ts";
import type { AssetAddresses } from "@/views/viewer.ts";
import { publishArt } from "./assets/art.ts";
import type { Publish } from "./assets/publish.ts";
import { publishScripts } from "./assets/scripts.ts";
import { publishSheets, stylesheet } from "./assets/stylesheet.ts";
import { hashOf } from "./hash.ts";
import type { Coding } from "./middleware/compress.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** A static file and its media type. */
export interface Asset {
  body: Bytes;
  type: string;
  /** Its compressed forms so far, if it is worth compressing. */
  packed?: Partial<Record<Coding, Bytes>>;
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
  woff2: "font/woff2",
  webmanifest: "application/manifest+json",
};

/** Reads the static files and names each by its content, which takes the place of a build step. */
export async function loadAssets(): Promise<Assets> {
  const files = new Map<string, Asset>();
  const publish: Publish = (name, content) => {
    const body = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const [stem, ending] = name.split(".");
    const hashed = `${stem}.${hashOf(body).slice(0, 12)}.${ending}`;
    files.set(hashed, {
      body,
      type: TYPES[ending],
      packed: /png|woff2/.test(ending) ? undefined : {},
    });
    return to.asset(hashed);
  };
  const icon = publish("icon.svg", await read("../static/icon.svg"));
  const appIcon = publish("icon.png", await read("../static/icon.png"));
  const htmx = await read("htmx.org/dist/htmx.min.js");
  const sse = await read("htmx.org/dist/ext/hx-sse.min.js");
  const addresses: AssetAddresses = {
    icon,
    appIcon,
    manifest: publish("flipside.webmanifest", manifest(icon, appIcon)),
    styles: publish("flipside.css", stylesheet(publish) + publishArt(publish)),
    sheets: publishSheets(publish),
    htmx: publish("htmx.js", htmx),
    // One file, because htmx starts as soon as it has run, and would miss an extension that came later.
    htmxWithSse: publish("htmx-sse.js", Buffer.concat([htmx, Buffer.from(";\n"), sse])),
    scripts: await publishScripts(publish),
  };
  return { files, addresses };
}

function read(specifier: string): Promise<Bytes> {
  return Deno.readFile(new URL(import.meta.resolve(specifier)));
}
