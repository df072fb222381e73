import type { Html } from "../html.ts";

/** One line of a chart; the `style` from 1 gives it a seat's colour and its own dashes. */
export interface Series {
  label: string;
  style: number;
  points: [x: number, y: number][];
  dotted?: boolean;
  /** What the line says, in words. */
  told: string;
}

interface ChartProps {
  title: string;
  across: string;
  series: Series[];
}

const PLOT = { left: 34, top: 10, width: 316, height: 140 };

/** Draws lines on a grid from zero, with a legend that tells each in words. */
export function Chart({ title, across, series }: ChartProps): Html {
  const points = series.flatMap((line) => line.points);
  const [right, top] = [0, 1].map((axis) => Math.max(1, ...points.map((point) => point[axis])));
  const placed = ([x, y]: [number, number]) =>
    `${(PLOT.left + x / right * PLOT.width).toFixed(1)},${heightOf(y / top).toFixed(1)}`;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg viewBox="0 0 360 176" role="img" aria-label={title} aria-describedby="legend">
        <Grid right={right} top={top} across={across} />
        {series.map(({ style, points, dotted }) => (
          <g class={`s${style}`}>
            <polyline points={points.map(placed).join(" ")} />
            {dotted && (
              <path
                class="dots"
                d={points.map((point) => `M${placed(point)}h0`).join("")}
              />
            )}
          </g>
        ))}
      </svg>
      <ul id="legend">{series.map((line) => <Legend line={line} />)}</ul>
    </figure>
  );
}

function Grid({ right, top, across }: { right: number; top: number; across: string }): Html {
  const marks = new Set([0, Math.round(top / 2), Math.floor(top)]);
  return (
    <>
      {[...marks].map((mark) => (
        <>
          <path d={`M${PLOT.left} ${heightOf(mark / top).toFixed(1)}h${PLOT.width}`} />
          <text x={PLOT.left - 6} y={Math.round(heightOf(mark / top) + 4)}>{mark}</text>
        </>
      ))}
      <text x={PLOT.left + PLOT.width} y="170">{across} → {right}</text>
    </>
  );
}

function Legend({ line }: { line: Series }): Html {
  return (
    <li>
      <svg viewBox="0 0 28 8" aria-hidden="true">
        <polyline class={`s${line.style}`} points="2,4 26,4" />
      </svg>
      <span>
        <b>
          <bdi>{line.label}</bdi>
        </b>{" "}
        {line.told}
      </span>
    </li>
  );
}

function heightOf(share: number): number {
  return PLOT.top + (1 - share) * PLOT.height;
}
