// Draws the home-screen icon from the SVG one, with the margin that a maskable icon needs.
import sharp from "sharp";

const [SIDE, MARGIN, GREEN] = [512, 44, "#5b3fd9"];
const svg = await Deno.readFile(new URL("../static/icon.svg", import.meta.url));
const png = await sharp(svg, { density: 600 })
  .resize(SIDE - 2 * MARGIN)
  .flatten({ background: GREEN })
  .extend({ top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, background: GREEN })
  .png({ palette: true, colours: 16, dither: 0 })
  .toBuffer();
await Deno.writeFile(new URL("../static/icon.png", import.meta.url), png);
