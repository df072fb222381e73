import type { Child, Html } from "@/views/html.ts";
import { Art, type ArtName } from "./art.tsx";

interface TitleProps {
  title: string;
  art?: ArtName;
}

interface PanelProps extends TitleProps {
  id?: string;
  /** A quiet line below the title. */
  lead?: string;
  children: Child;
}

/** Renders a titled section of a page. */
export function Panel({ id, title, art, lead, children }: PanelProps): Html {
  return (
    <section id={id} class="panel">
      <PanelTitle title={title} art={art} />
      {lead && <p class="quiet">{lead}</p>}
      {children}
    </section>
  );
}

/** Renders a panel's heading, after its picture if it has one. */
export function PanelTitle({ title, art }: TitleProps): Html {
  return <h2 class={art && "pictured"}>{art && <Art name={art} />}{title}</h2>;
}
