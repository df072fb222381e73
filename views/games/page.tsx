import { presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Alert } from "../parts/fields.tsx";
import { tabTitle } from "../parts/page.tsx";
import { scanScripts, type ScriptName } from "../scripts.ts";
import { Aftermath } from "./aftermath.tsx";
import { Board } from "./board.tsx";
import { Break } from "./break.tsx";
import { AnyTap, Controls, Tick } from "./controls.tsx";
import { BoardDocument } from "./document.tsx";
import { Ending, isCheered } from "./ending.tsx";
import { Lobby } from "./lobby.tsx";
import { GameMenu, SoundSwitch } from "./menu.tsx";
import { gameName } from "./names.ts";
import { Planes } from "./planes.tsx";
import { gameAddress, type GameProps, isInTurn } from "./props.ts";
import { Meter } from "./meter.tsx";
import { BeforeTheStart, RoundMeter } from "./round.tsx";
import { Scores } from "./scores.tsx";
import { Screen } from "./screen.tsx";
import { Seating, SeatPrompt } from "./seating.tsx";
import { isDense } from "./shape.ts";
import { Status, whoseTurn } from "./status.tsx";
import { Strip } from "./strip.tsx";
import { hasVoice, PlainPlayer, voiceData } from "./voice.tsx";

/** Draws a game: the part that changes if htmx asks, and otherwise the whole page. */
export function GameView(props: GameProps): Html {
  return props.viewer.fragment ? <GameFragment {...props} /> : <GamePage {...props} />;
}

function GamePage({ viewer, sight, page }: GameProps): Html {
  const props: GameProps = { viewer, sight, page: { ...page, whole: true } };
  // A phone's bar has no room for the date, which the tab's title keeps.
  const heading = sight.daily ? viewer.t("daily.title") : gameName(sight, viewer.t);
  return (
    <BoardDocument
      viewer={viewer}
      sight={sight}
      title={titleOf(props)}
      heading={heading}
      scripts={scriptsFor(props)}
      menu={<GameMenu {...props} />}
    >
      <Game {...props} />
      <SoundSwitch viewer={viewer} />
    </BoardDocument>
  );
}

/** Draws the part of the page that an action or an event replaces. */
export function GameFragment(props: GameProps): Html {
  const title = props.sight.options.online && <title>{tabTitle(titleOf(props))}</title>;
  return (
    <>
      {title}
      <Game {...props} />
    </>
  );
}

function Game(props: GameProps): Html {
  const { sight, page } = props;
  const follows = sight.rematchCalled && !sight.role.seated;
  return (
    <div
      id="game"
      data-stamp={sight.stamp}
      data-cue={cueOf(sight)}
      data-run={sight.run || undefined}
      data-events={eventsOf(props)}
      data-address={gameAddress(sight, { plane: page.plane })}
      {...voiceData(props)}
      data-next={follows ? to.room(sight.series) : undefined}
    >
      <GameScreen {...props} />
      <Seating {...props} />
      <SeatPrompt {...props} />
      {sight.result && <Aftermath {...props} result={sight.result} />}
      <PlainPlayer {...props} />
      <Tick {...props} />
    </div>
  );
}

function GameScreen(props: GameProps): Html {
  const { sight, page } = props;
  const { result, round } = sight;
  const waiting = sight.phase === "waiting";
  return (
    <Screen sight={sight}>
      <div class="hud">
        <Status {...props} />
        {!waiting && (round ? <RoundMeter {...props} round={round} /> : <Meter {...props} />)}
      </div>
      <div class="stage">
        <Board {...props} />
      </div>
      {waiting ? <Waiting {...props} /> : <Dock {...props} />}
      <div id="flights" aria-hidden="true" hx-morph-skip=""></div>
      <Break {...props} />
      <AnyTap {...props} />
      <Alert problem={page.problem} />
      {result && <Ending {...props} result={result} />}
    </Screen>
  );
}

function Waiting(props: GameProps): Html {
  const { round } = props.sight;
  return round ? <BeforeTheStart {...props} round={round} /> : <Lobby {...props} />;
}

function Dock(props: GameProps): Html {
  const { sight } = props;
  const { planes } = sight.layout;
  const fitsOneRow = planes > 1 && planes <= 3 && sight.seats.length <= 2 && !isDense(sight);
  return (
    <div class={fitsOneRow ? "dock one-row" : "dock"}>
      {planes > 1 && <Planes {...props} />}
      {isDense(sight) && <Strip {...props} />}
      <Scores {...props} />
      <Controls {...props} />
    </div>
  );
}

function scriptsFor(props: GameProps): ScriptName[] {
  const { sight: { options }, viewer } = props;
  const wanted: [ScriptName, unknown][] = [
    ["steps", options.planes > 1],
    ["typing", presetOf(options.mode).labelled],
    ["stopwatch", viewer.preferences.timer && options.scoring],
    ["speech", hasVoice(props)],
    ["voice", hasVoice(props)],
    ["live", eventsOf(props)],
    ["copy", options.online],
  ];
  return [...wanted.filter(([, needed]) => needed).map(([name]) => name), ...scanScripts(viewer)];
}

function titleOf(props: GameProps): string {
  const { sight, viewer: { t } } = props;
  return sight.options.online && isInTurn(sight) ? whoseTurn(props) : gameName(sight, t);
}

// A finished room is still followed, for the news of a rematch.
function eventsOf({ sight, page }: GameProps): string | undefined {
  const live = sight.options.online || sight.phase === "waiting" ||
    (!sight.role.playing && !sight.result);
  return live ? to.events(sight.id, { plane: page.plane }) : undefined;
}

function cueOf(sight: Sight): string | undefined {
  const { result, phase, last, options: { scoring, relaxed } } = sight;
  if (sight.onBreak) return;
  const miss = scoring ? "miss" : "flip";
  if (result) return isCheered(sight, result) ? "win" : miss;
  if (phase === "pause") return last?.matched ? "match" : miss;
  if (phase === "first" && relaxed && last?.matched) return "match";
  return phase === "second" ? "flip" : undefined;
}
