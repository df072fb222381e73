import { pairsOf } from "@/decks/dealing.ts";
import { wordFields } from "@/decks/library.ts";
import type { Face } from "@/game/game.ts";
import { letteringOf, writingOn } from "@/game/lettering.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { classes } from "@/views/parts/class_names.ts";
import { faceName, FaceView, letteringClass } from "@/views/parts/face.tsx";
import { Page } from "@/views/parts/page.tsx";
import { PrintButton } from "@/views/parts/print_button.tsx";
import type { DeckProps } from "./props.ts";

/** Renders every card of a deck as a sheet to print and cut out. */
export function PrintPage({ viewer, deck }: DeckProps): Html {
  const { t } = viewer;
  const pairs = pairsOf(deck).filter((pair) => pair.every(({ text, picture }) => text || picture));
  const silent = deck.pairs.length - pairs.length;
  const lettering = letteringOf(pairs);
  const cards = pairs.flatMap((pair) =>
    [0, pair.length - 1].map((side) => <li>{printed({ viewer, deck }, pair[side], side)}</li>)
  );
  return (
    <Page viewer={viewer} sheet="teaching" title={deck.title} scripts={["print"]}>
      <h1>
        <bdi>{deck.title}</bdi>
      </h1>
      <p class="quiet on-screen">{t("decks.printLead")}</p>
      {silent > 0 && <p class="on-screen">{t("decks.unprintable", { count: silent })}</p>}
      <div class="actions on-screen">
        <PrintButton t={t} primary />
        <a class="button" href={to.deck(deck.id, wordFields(deck))}>{t("decks.see")}</a>
      </div>
      <ul class={classes("sheet", lettering && letteringClass(lettering))}>{cards}</ul>
    </Page>
  );
}

// A browser leaves background pictures out of a print.
function printed({ viewer: { t }, deck }: DeckProps, face: Face, side: number): Html {
  const name = faceName(face, deck.id, t);
  const written = <FaceView face={{ text: name, language: face.language }} side={side} />;
  if (!face.picture) return written;
  const picture = <img src={to.deckPicture(deck.id, face.picture)} alt={name} />;
  return writingOn(face) ? <div class="captioned">{picture}{written}</div> : picture;
}
