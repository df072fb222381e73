import { deepEqual } from "node:assert/strict";
import { type Deck, emptyDeck } from "@/decks/deck.ts";
import { withSidesSwapped } from "@/decks/editing.ts";
import type { ListChoices } from "@/decks/list/reading.ts";
import { withList } from "@/decks/listing.ts";
import { read } from "./list_support.ts";

const source = { text: "English,German,French\ndog,Hund,chien\ncat,Katze,chat" };

function readBy(deck: Deck, choices: ListChoices): Deck {
  return withList(deck, { source, choices, reading: read(source, choices) }, deck.pairs);
}

const PETS = readBy(emptyDeck({ id: "pets", owner: "ann", title: "Pets" }), {});

Deno.test("the sides' languages follow the columns, also after the sides were swapped", () => {
  const swapped = withSidesSwapped(PETS);
  deepEqual(swapped.languages, { front: "de", back: "en" });
  deepEqual(readBy(swapped, { front: 2, back: 3 }).languages, { front: "de", back: "fr" });
});

Deno.test("languages that the owner set stay when other columns are read", () => {
  const swapped = withSidesSwapped({ ...PETS, languages: { front: "en-GB", back: "de" } });
  deepEqual(readBy(swapped, { front: 2, back: 3 }).languages, { front: "de", back: "en-GB" });
});
