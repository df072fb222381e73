import type { Race, RacePupil } from "@/features/classes/race.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Avatar } from "@/views/parts/art.tsx";
import { classes } from "@/views/parts/class_names.ts";
import { Code } from "@/views/parts/code.tsx";
import { Confetti } from "@/views/parts/confetti.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { QrCode } from "@/views/parts/share.tsx";
import { Stream } from "@/views/parts/stream.tsx";
import type { Viewer } from "@/views/viewer.ts";
import { Due } from "./due.tsx";

interface RaceProps {
  viewer: Viewer;
  race: Race;
}

const MAX_IN_LARGE = 20;
const MAX_IN_MEDIUM = 40;

/** Renders what a projector shows, which an event replaces: the way in, then who has come or who leads. */
export function RaceView({ viewer, race }: RaceProps): Html {
  const { id, stamp, stage, live, finished, pupils } = race;
  // With homework, more pupils may still join.
  const allDone = live && stage === "running" && pupils > 0 && finished === pupils;
  return (
    <section
      id="race"
      class={`race ${stage}`}
      data-stamp={stamp}
      data-address={to.assignmentPart(id, "race")}
      hx-target="this"
      hx-swap="outerMorph"
    >
      {(stage !== "closed" || race.untold) && (
        <Stream id="stream" address={to.assignmentPart(id, "events", { ping: true })} />
      )}
      <WayIn viewer={viewer} race={race} />
      <div>
        <h2>{headline({ viewer, race }, allDone)}</h2>
        {stage === "waiting"
          ? <Arrivals viewer={viewer} race={race} />
          : <Leaders viewer={viewer} race={race} />}
        <NextStep viewer={viewer} race={race} />
        <Admission viewer={viewer} race={race} />
      </div>
      {(allDone || (live && race.justClosed && race.found > 0)) && <Confetti />}
    </section>
  );
}

function headline({ viewer: { t }, race }: RaceProps, allDone: boolean): string {
  const { stage, pupils, found, total } = race;
  if (stage === "waiting" || pupils === 0) return t("classes.joined", { count: pupils });
  return allDone ? t("classes.allDone") : t("classes.found", { count: found, all: total * pupils });
}

function WayIn({ viewer: { t, origin }, race }: RaceProps): Html {
  const { title, code, due, stage, locked } = race;
  const isOpen = stage !== "closed";
  const needsCode = race.live || !race.class;
  return (
    <div class="way-in">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {due && <Due t={t} due={due} />}
      {!isOpen && <p>{t("classes.closed")}</p>}
      {isOpen && !needsCode && <p>{t("roster.onTheirPages")}</p>}
      {isOpen && needsCode && (
        <>
          <QrCode text={origin + to.join(code)} label={t("site.qr")} />
          <p dir="ltr">{origin.replace(/^\w+:\/\//, "") + to.join()}</p>
        </>
      )}
      {isOpen && locked && <p>{t("problems.barred.locked")}</p>}
      <b data-code={code} hidden={!needsCode}>
        <Code code={code} />
      </b>
    </div>
  );
}

function Arrivals({ viewer, race }: RaceProps): Html {
  const [{ t }, { shown }] = [viewer, race];
  const size = shown.length > MAX_IN_MEDIUM ? "throng" : shown.length > MAX_IN_LARGE && "crowd";
  return (
    <div
      class="roll"
      role="group"
      aria-label={t("classes.heads.pupils")}
      tabindex={shown.length > 0 ? 0 : undefined}
    >
      <ul class={classes("arrivals", size)}>
        {shown.map(({ name, animal }) => (
          <li>
            <Avatar name={animal} />
            <bdi>{name}</bdi>
            <NameRemoval viewer={viewer} race={race} name={name} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Leaders({ viewer, race }: RaceProps): Html {
  const [{ t }, { shown, total, pupils, finished }] = [viewer, race];
  const lane = ({ name, animal, found }: RacePupil, place: number) => (
    <li class={found === total ? "done" : `s${place + 1}`}>
      <bdi>{name}</bdi>
      <progress
        data-art={animal}
        value={found}
        max={total}
        aria-label={t("game.found", { count: found, all: total })}
      >
      </progress>
      <NameRemoval viewer={viewer} race={race} name={name} />
    </li>
  );
  return (
    <>
      <ol class="leaders">{shown.map(lane)}</ol>
      {pupils > 0 && <p class="quiet">{t("classes.field", { count: pupils, finished })}</p>}
    </>
  );
}

// The members of a class type no names.
function NameRemoval({ viewer: { t }, race, name }: RaceProps & { name: string }): Html | null {
  if (race.class) return null;
  return (
    <PostButton
      action={to.assignmentPart(race.id, "removals")}
      fields={{ name }}
      class="unname"
      label={t("classes.removeTheName", { name })}
    >
      <i></i>
    </PostButton>
  );
}

function Admission({ viewer: { t }, race }: RaceProps): Html {
  const { id, stage, locked, nicknames } = race;
  const button = (name: string, on: boolean | undefined, text: string) => (
    <PostButton
      action={to.assignmentPart(id, "settings")}
      fields={{ [name]: on ? "off" : "on" }}
      reloads
    >
      {text}
    </PostButton>
  );
  return (
    <div class="actions admission on-screen">
      {stage === "closed" ? button("closed", true, t("classes.reopen")) : (
        <>
          {button("locked", locked, t(locked ? "classes.unlock" : "classes.lock"))}
          {!race.class &&
            button(
              "nicknames",
              nicknames,
              t(nicknames ? "classes.ownNames" : "classes.animalNames"),
            )}
        </>
      )}
    </div>
  );
}

// The button is shown again while a start or a close is unfinished.
function NextStep({ viewer: { t }, race: { id, stage, untold, live } }: RaceProps): Html | null {
  if (stage === "waiting" || (stage === "running" && untold)) {
    return (
      <PostButton id="start" action={to.assignmentPart(id, "start")} class="button primary large">
        {t("classes.start")}
      </PostButton>
    );
  }
  if (stage === "closed" && !untold) {
    return live
      ? <a class="to-report button primary" href="#report">{t("classes.report")}</a>
      : null;
  }
  return (
    <Fold title={t(live ? "classes.end" : "classes.close")} id="closing" class="on-screen">
      <p>{t("classes.closeWarning")}</p>
      <PostButton action={to.assignmentPart(id, "close")} class="button primary">
        {t("classes.closeNow")}
      </PostButton>
    </Fold>
  );
}
