import type { Child, Html } from "@/views/html.ts";
import { classes } from "./class_names.ts";

interface BannerProps {
  tint: "lilac" | "rose" | "mint" | "peach" | "sky" | "sun";
  picture: Html;
  title: string;
  lead?: string;
  /** Set where the banner is all that the page holds. */
  alone?: boolean;
  children?: Child;
}

/** Renders the head of a page: a picture, the heading, and the page's next step if it has one. */
export function Banner({ tint, picture, title, lead, alone, children }: BannerProps): Html {
  return (
    <section class={classes("banner", tint, alone && "whole-page")}>
      {picture}
      <div>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {lead && <p class="quiet">{lead}</p>}
        {children}
      </div>
    </section>
  );
}
