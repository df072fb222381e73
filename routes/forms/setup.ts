import { ART_DECKS } from "../../decks/art.ts";
import { GAME_LIMITS, LEVELS, MODES, OPTIONS, SIZES } from "../../game/options.ts";
import type { Choices, Clash } from "../../game/setup.ts";
import { Refusal } from "../http/refusal.ts";
import { line, plain, quoted, readChoice, readSwitch, readWait, readWhole } from "./fields.ts";

/** Reads the fields of a new game, leaving out those that are empty. */
export function readSetup(form: URLSearchParams): Choices {
  const chosen = {
    size: readSize(form),
    pairs: readPairs(form),
    extra: readSwitch(form, "extra"),
    planes: readWhole(form, "planes", OPTIONS.planes.range),
    players: readWhole(form, "players", OPTIONS.players.range),
    computers: readWhole(form, "computers", OPTIONS.computers.range),
    level: readChoice(form, "level", LEVELS),
    deck: readDeck(form),
    pause: readWait(form, "pause", OPTIONS.pause.range),
    quick: readSwitch(form, "quick"),
    preview: readWait(form, "preview", OPTIONS.preview.range),
    turns: readWhole(form, "turns", OPTIONS.turns.range),
    online: readSwitch(form, "online"),
    clock: readWhole(form, "clock", OPTIONS.clock.range),
  };
  const given = Object.fromEntries(Object.entries(chosen).filter(([, is]) => is !== undefined));
  return { ...given, mode: readChoice(form, "mode", MODES) ?? "classic", names: readNames(form) };
}

/** Returns the refusal that explains a clash between choices. */
export function clashRefusal(why: Clash): Refusal {
  switch (why.clash) {
    case "planes":
      return new Refusal(
        422,
        (t) =>
          t("problems.planes", {
            cards: why.cards,
            planes: why.planes,
            working: t.or(why.working),
          }),
        "planes",
      );
    case "seats":
      return new Refusal(
        422,
        (t) => t("problems.seats", { seats: why.seats, most: GAME_LIMITS.seats }),
        "players",
      );
    case "lonely-room":
      return new Refusal(422, (t) => t("problems.lonelyRoom"), "players");
    case "small-deck":
      return new Refusal(
        422,
        (t) => t("problems.smallDeck", { wanted: why.wanted, held: why.held }),
        "pairs",
      );
  }
}

/** Returns the refusal of a deck that does not exist. */
export function unknownDeck(): Refusal {
  return new Refusal(
    422,
    (t) => t("problems.unknownDeck", { decks: ART_DECKS.join(", ") }),
    "deck",
  );
}

function readSize(form: URLSearchParams): number | undefined {
  const typed = plain(form, "size");
  if (typed === undefined) return;
  const size = Number(typed.match(/^(\d+)(?: *[x×] *\1)?$/)?.[1]);
  if (SIZES.includes(size)) return size;
  throw new Refusal(
    422,
    (t) => t("problems.size", { typed: quoted(typed), sizes: t.or(SIZES) }),
    "size",
  );
}

// A number above the limit is let through, to be capped with a word to the player.
function readPairs(form: URLSearchParams): number | undefined {
  const typed = plain(form, "pairs") ?? "";
  const tooMany = /^\d+$/.test(typed) && Number(typed) > GAME_LIMITS.pairs;
  return tooMany ? Number(typed) : readWhole(form, "pairs", OPTIONS.pairs.range);
}

function readDeck(form: URLSearchParams): string | undefined {
  const deck = plain(form, "deck")?.replaceAll(" ", "");
  if (deck === undefined || /^[0-9a-z]{1,40}$/.test(deck)) return deck;
  throw unknownDeck();
}

function readNames(form: URLSearchParams): string[] {
  const typed = form.getAll("names").join("\n").split(/[\r\n,;，、]/);
  return typed.map((name) => line(name, "names", GAME_LIMITS.name)).filter((name) => name !== "");
}
