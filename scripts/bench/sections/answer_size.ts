import { defaultOptions } from "../../../game/modes.ts";
import { sendPick } from "../browser.ts";
import { productDatabase } from "../databases.ts";
import { checkCounted } from "../load/check.ts";
import { CLASSIC_SPAN } from "../load/schedule.ts";
import { newPlay, type Play, resumed } from "../plays.ts";
import { type Row, whole } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { PRODUCT, serving } from "../server.ts";

const GAMES = 5;
const MOST_BYTES = 1500;

/** Measures the largest compressed answer to any pick of a few whole Classic games. */
export async function answerSize(): Promise<Row> {
  const plays = Array.from({ length: GAMES }, everyMoment).flat();
  const [path, games] = [scratchFile("db"), plays.map(({ game }) => game)];
  await productDatabase.add(path, games);
  const sizes = await serving(PRODUCT, path, (origin) => {
    return Array.fromAsync(plays, (play) => sendPick(origin, play, play.picks[0]));
  });
  const stored = await productDatabase.read(path, games);
  checkCounted(plays, stored, { sent: plays.length, answered: sizes.length });
  const largest = Math.max(...sizes);
  return {
    what: "The largest answer to a Classic pick, its body as compressed for a browser",
    measured: `${whole(largest)} bytes`,
    target: `at most ${whole(MOST_BYTES)} bytes`,
    met: largest <= MOST_BYTES,
  };
}

// One copy of the game for each pick keeps Classic's own options, with no pause to wait out.
function everyMoment(): Play[] {
  const play = newPlay(defaultOptions("classic"), CLASSIC_SPAN);
  return play.picks.map((_, made) => resumed(play, made, 1));
}
