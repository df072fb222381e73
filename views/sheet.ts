/** Makes a stylesheet that holds pictures whole, so that a card needs no request when it turns. */
export function pictureSheet(pictures: [name: string, address: string][]): string {
  return pictures
    .map(([name, address]) => `[data-picture="${name}"]{background-image:url("${address}")}\n`)
    .join("");
}

/** Makes a stylesheet that has not loaded until all of some others have. */
export function importingSheet(addresses: string[]): string {
  return addresses.map((address) => `@import url("${address}");\n`).join("");
}

/** Returns an SVG as a data address, escaping little so that it compresses well. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${svg.replace(/[%#"\\\n]/g, encodeURIComponent)}`;
}

/** Returns a base64 WebP picture as a data address. */
export function webpAddress(base64: string): string {
  return `data:image/webp;base64,${base64}`;
}
