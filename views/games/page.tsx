import type { PlayerView } from "@/features/games/player_view.ts";
import { presetOf } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import { BeforeTheStart, RoundMeter } from "@/views/classes/round.tsx";
import type { Html } from "@/views/html.ts";
import { Alert } from "@/views/parts/fields.tsx";
import { tabTitle } from "@/views/parts/page.tsx";
import { Stream } from "@/views/parts/stream.tsx";
import { Lobby } from "@/views/rooms/lobby.tsx";
import { Seating, SeatPrompt } from "@/views/rooms/players.tsx";
import { scanScripts, type ScriptName } from "@/views/scripts.ts";
import { Board } from "./board/board.tsx";
import { OpenCards } from "./board/open_cards.tsx";
import { Planes } from "./board/planes.tsx";
import { isDense } from "./board/shape.ts";
import { AnyTap, Controls, Tick } from "./controls.tsx";
import { BoardDocument, Screen } from "./document.tsx";
import { Ending, isCheered } from "./ending/ending.tsx";
import { FoundPairs } from "./ending/found_pairs.tsx";
import { GameMenu, SoundSwitch } from "./menu.tsx";
import { Meter } from "./meter.tsx";
import { gameName } from "./names.ts";
import { Pausing } from "./pausing.tsx";
import { gameAddress, type GameProps, isInTurn } from "./props.ts";
import { Scores } from "./scores.tsx";
import { Status, whoseTurn } from "./status.tsx";
import { hasVoice, PlainPlayer, voiceData } from "./voice.tsx";

/** Renders a game: the part that changes if htmx asks, and otherwise the whole page. */
export function GameView(props: GameProps): Html {
  return props.viewer.fragment ? <GameFragment {...props} /> : <GamePage {...props} />;
}

function GamePage({ viewer, view, page }: GameProps): Html {
  const props: GameProps = { viewer, view, page: { ...page, whole: true } };
  // A phone's bar has no room for the date, which the tab's title keeps.
  const heading = view.daily ? viewer.t("daily.title") : gameName(view, viewer.t);
  return (
    <BoardDocument
      viewer={viewer}
      view={view}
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

/** Renders the part of the page that an action or an event replaces. */
export function GameFragment(props: GameProps): Html {
  const title = props.view.options.online && <title>{tabTitle(titleOf(props))}</title>;
  return (
    <>
      {title}
      <Game {...props} />
    </>
  );
}

function Game(props: GameProps): Html {
  const { view, page } = props;
  const follows = view.rematchCalled && !view.role.seated;
  return (
    <div
      id="game"
      data-stamp={view.stamp}
      data-cue={cueOf(view)}
      data-run={view.run || undefined}
      data-address={gameAddress(view, { plane: page.plane })}
      {...voiceData(props)}
      data-next={follows ? to.room(view.series) : undefined}
    >
      <GameScreen {...props} />
      <Seating {...props} />
      <SeatPrompt {...props} />
      {view.result && <FoundPairs {...props} result={view.result} />}
      <PlainPlayer {...props} />
      <Tick {...props} />
      {isLive(view) && (
        <Stream
          id={`stream-${page.plane}`}
          address={to.events(view.id, { plane: page.plane, ping: true })}
        />
      )}
    </div>
  );
}

function GameScreen(props: GameProps): Html {
  const { view, page } = props;
  const { result, round } = view;
  const waiting = view.phase === "waiting";
  return (
    <Screen view={view}>
      <div class="hud">
        <Status {...props} />
        {!waiting && (round ? <RoundMeter {...props} round={round} /> : <Meter {...props} />)}
      </div>
      <div class="stage">
        <Board {...props} />
      </div>
      {waiting ? <Waiting {...props} /> : <Dock {...props} />}
      <div id="flights" aria-hidden="true" hx-morph-skip=""></div>
      <Pausing {...props} />
      <AnyTap {...props} />
      <Alert problem={page.problem} />
      {result && <Ending {...props} result={result} />}
    </Screen>
  );
}

function Waiting(props: GameProps): Html {
  const { round } = props.view;
  return round ? <BeforeTheStart {...props} round={round} /> : <Lobby {...props} />;
}

function Dock(props: GameProps): Html {
  const { view } = props;
  const { planes } = view.layout;
  const fitsOneRow = planes > 1 && planes <= 3 && view.seats.length <= 2 && !isDense(view);
  return (
    <div class={fitsOneRow ? "dock one-row" : "dock"}>
      {planes > 1 && <Planes {...props} />}
      {isDense(view) && <OpenCards {...props} />}
      <Scores {...props} />
      <Controls {...props} />
    </div>
  );
}

function scriptsFor(props: GameProps): ScriptName[] {
  const { view: { options }, viewer } = props;
  const wanted: [ScriptName, unknown][] = [
    ["steps", options.planes > 1],
    ["typing", presetOf(options.mode).labelled],
    ["stopwatch", viewer.preferences.timer && options.scoring],
    ["speech", hasVoice(props)],
    ["voice", hasVoice(props)],
    ["live", isLive(props.view)],
    ["copy", options.online],
  ];
  return [...wanted.filter(([, needed]) => needed).map(([name]) => name), ...scanScripts(viewer)];
}

function titleOf(props: GameProps): string {
  const { view, viewer: { t } } = props;
  return view.options.online && isInTurn(view) ? whoseTurn(props) : gameName(view, t);
}

// A finished room is still followed, for the news of a rematch.
function isLive({ options, phase, role, result, round }: PlayerView): boolean {
  return options.online || phase === "waiting" || ((!role.playing || !!round?.live) && !result);
}

function cueOf(view: PlayerView): string | undefined {
  const { result, phase, last, options: { scoring, relaxed } } = view;
  if (view.onBreak) return;
  const miss = scoring ? "miss" : "flip";
  if (result) return isCheered(view, result) ? "win" : miss;
  if (phase === "pause") return last?.matched ? "match" : miss;
  if (phase === "first" && relaxed && last?.matched) return "match";
  return phase === "second" ? "flip" : undefined;
}
