import { isArtDeck } from "@/decks/art.ts";
import type { Report } from "@/features/classes/race.ts";
import type { Pair } from "@/game/game.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { sidesOf } from "./exports.ts";

interface PairProps {
  t: Translator;
  report: Report;
  pair: Pair;
}

/** Renders a pair in a report, with its pictures, since an uploaded one has only a number for a name. */
export function ReportedPair({ t, report, pair }: PairProps): Html {
  const pictures = new Set(pair.flatMap((face) => face?.picture ?? []));
  return (
    <>
      {[...pictures].map((picture) => <img src={addressOf(report, picture)} alt="" />)}
      {[...new Set(sidesOf(pair, report.deck, t))].map((side) => <bdi>{side}</bdi>)}
    </>
  );
}

function addressOf({ deck, race }: Report, picture: string): string {
  return isArtDeck(deck) ? to.deckPicture(deck, picture) : to.reportPicture(race.id, picture);
}
