import type { MessageKey, Translator } from "@/locales/locales.ts";

const LABELS: Record<string, MessageKey> = {
  newGame: "setup.title",
  moreRules: "setup.rules",
  pause: "fields.pause",
  untimed: "setup.untimed",
  grownUps: "little.grownUps",
  quick: "fields.quick",
  turnClock: "fields.clock",
  relaxed: "fields.relaxed",
  scoring: "fields.scoring",
  even: "helps.even.name",
  computer: "home.computer",
  easy: "levels.easy",
  perfect: "levels.perfect",
  daily: "daily.title",
  timer: "preferences.timer",
  settings: "preferences.title",
  newBest: "best.new",
  review: "result.review",
  challenge: "challenge.make",
  together: "home.ways.room.name",
  rematch: "result.rematch",
  another: "room.another",
  away: "room.away",
  remove: "room.remove",
  newDevice: "room.offer",
  wordsIn: "decks.wordsIn",
  listening: "fields.listening",
  print: "decks.print",
  embed: "site.embed",
  live: "classes.live",
  homework: "classes.homework",
  takeBreak: "classes.stopHere",
  makeClass: "roster.make",
  atHome: "classes.atHome",
  someoneElse: "classes.someoneElse",
  families: "home.for.families.name",
  myGames: "me.title",
  myClasses: "roster.mine",
  myDevice: "me.device",
  deviceLink: "me.link",
  download: "me.download",
  erase: "me.erase",
};

/** Quotes the screens' own labels for the help's placeholders, so that the two cannot disagree. */
export function quotedLabels(t: Translator): Record<string, string> {
  return Object.fromEntries(
    Object.entries(LABELS).map(([name, key]) => [name, t("site.quoted", { text: t(key) })]),
  );
}
