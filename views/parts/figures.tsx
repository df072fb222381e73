import type { Html } from "@/views/html.ts";

/** A number or a time, and what it is called. */
export type Figure = [name: string, value: string | number];

/** Renders a row of large figures, each above its name. */
export function Figures({ figures }: { figures: Figure[] }): Html {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
