import type { Child, Html } from "../html.ts";

interface PanelProps {
  id?: string;
  title: string;
  /** A quiet line below the title. */
  lead?: string;
  children: Child;
}

/** Draws a titled section of a page. */
export function Panel({ id, title, lead, children }: PanelProps): Html {
  return (
    <section id={id} class="panel">
      <h2>{title}</h2>
      {lead && <p class="quiet">{lead}</p>}
      {children}
    </section>
  );
}
