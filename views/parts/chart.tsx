import type { Html } from "@/views/html.ts";

/** What one bar of a chart stands for, and how that is written. */
interface Measure {
  value: number;
  written: string;
}

interface NamedMeasure extends Measure {
  name: string;
  /** The class that colours it. */
  kind?: string;
}

interface ColumnsProps {
  title: string;
  bars: Measure[];
  /** The height of the line that the bars are measured against. */
  line: number;
}

// Lengths are in hundredths of a chart's height or width, so that its type keeps the page's size.
const TALLEST = 86;

const FEWEST_SLOTS = 5;
const MAX_WRITTEN = 8;

/** Renders named bars one below the other, on one scale from zero. */
export function Bars({ bars }: { bars: NamedMeasure[] }): Html {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <dl class="bars">
      {bars.map(({ name, kind, value, written }) => (
        <div class={kind}>
          <dt>{name}</dt>
          <dd>
            {written}
            <svg aria-hidden="true">
              <rect width={percent(value / most * 100)} height="100%" rx="9" />
            </svg>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Renders upright bars against a line, as a picture that the element `#legend` tells in words. */
export function Columns({ title, bars, line }: ColumnsProps): Html {
  const unit = TALLEST / Math.max(line, ...bars.map(({ value }) => value));
  const slot = 100 / Math.max(bars.length, FEWEST_SLOTS);
  const level = percent(100 - line * unit);
  return (
    <svg class="column-chart" role="img" aria-label={title} aria-describedby="legend">
      {bars.map(({ value }, at) => (
        <Column start={at * slot} slot={slot} height={value * unit} short={value < line} />
      ))}
      <line x2="100%" y1={level} y2={level} />
      {bars.length <= MAX_WRITTEN &&
        bars.map(({ value, written }, at) => (
          <text x={percent((at + 0.5) * slot)} y={percent(96 - value * unit)}>
            {written}
          </text>
        ))}
    </svg>
  );
}

function Column(props: { start: number; slot: number; height: number; short: boolean }): Html {
  const { start, slot, height, short } = props;
  return (
    <rect
      class={short ? "short" : undefined}
      x={percent(start + slot * 0.14)}
      y={percent(100 - height)}
      width={percent(slot * 0.72)}
      height={percent(height)}
      rx="7"
    />
  );
}

function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}
