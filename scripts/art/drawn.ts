const INK = "#26223b";

// A colour for each number of slices, as fifths and sixths are hard to tell apart on a small card.
const SLICES: Record<number, string> = {
  2: "#dc2626",
  3: "#12803c",
  4: "#e05a00",
  5: "#1d5ce0",
  6: "#e8408a",
  8: "#d9a400",
};

/** Draws a clock in a box of 100, with a short thick hour hand and a long thin minute hand. */
export function clock(time: string): string {
  const [hour, minutes] = time.split(":").map(Number);
  const numerals = Array.from({ length: 12 }, (_, at) => {
    const [x, y] = around((at + 1) / 12, 37.5);
    return `<text x="${x}" y="${y + 4}">${at + 1}</text>`;
  });
  return `<circle cx="50" cy="50" r="48" fill="#fff" stroke="#0a8ad0" stroke-width="3"/>
    <g fill="${INK}" font-family="sans-serif" font-size="11.5" font-weight="700" text-anchor="middle">
    ${numerals.join("")}</g>
    ${hand((hour + minutes / 60) / 12, 19, 7, "#dc2626")}${hand(minutes / 60, 30, 3.5, INK)}
    <circle cx="50" cy="50" r="4" fill="${INK}"/>`;
}

/** Draws a fraction in a box of 100, as the filled slices of a circle. */
export function pie(fraction: string): string {
  const [filled, slices] = fraction.split("/").map(Number);
  const paths = Array.from({ length: slices }, (_, at) => {
    const outline = `M50 50L${around(at / slices, 46)}A46 46 0 0 1 ${
      around((at + 1) / slices, 46)
    }z`;
    return `<path d="${outline}" fill="${at < filled ? SLICES[slices] : "#fff"}"/>`;
  });
  return `<g stroke="${INK}" stroke-width="2.5" stroke-linejoin="round">${paths.join("")}</g>`;
}

/** Draws so many of an emoji in a box of 100, in centred rows. */
export function several(count: number, emoji: string): string {
  const columns = Math.ceil(Math.sqrt(count));
  const [rows, cell] = [Math.ceil(count / columns), 100 / columns];
  const copies = Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    const [x, y] = [at % columns - inRow / 2, row - rows / 2].map((cells) => 50 + cells * cell);
    return `<use href="#one" transform="translate(${x} ${y}) scale(${cell / 32})"/>`;
  });
  return `<defs><g id="one">${emoji}</g></defs>${copies.join("")}`;
}

/** Draws a flag's SVG in a box of 100, with an edge that keeps its white parts in sight. */
export function flag(svg: string): string {
  const place = `x="2" y="18" width="96" height="64"`;
  return svg.replace("<svg ", `<svg ${place} preserveAspectRatio="none" `) +
    `<rect ${place} fill="none" stroke="#77728c"/>`;
}

function hand(turn: number, length: number, width: number, colour: string): string {
  const stroke = `stroke="${colour}" stroke-width="${width}" stroke-linecap="round"`;
  return `<path d="M50 50L${around(turn, length)}" ${stroke}/>`;
}

function around(turn: number, radius: number): number[] {
  const angle = turn * 2 * Math.PI;
  return [Math.sin(angle), -Math.cos(angle)].map((way) => Math.round(500 + way * radius * 10) / 10);
}
