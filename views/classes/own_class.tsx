import type { Member, SchoolClass } from "@/features/classes/roster.ts";
import type { MemberWork } from "@/features/classes/term.ts";
import { stillToDo } from "@/features/classes/to_do.ts";
import { hasWork } from "@/features/learning/learning.ts";
import type { Translator } from "@/locales/locales.ts";
import { to, toPupils } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type GivenDeck, LearntDecks } from "@/views/learning/lists.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Day } from "@/views/parts/day.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { isolated } from "@/views/parts/text.ts";
import { scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { markOrState } from "./labels.ts";

interface OwnClassProps {
  viewer: Viewer;
  schoolClass: SchoolClass;
  member: Member;
  work: MemberWork[];
  given: GivenDeck[];
  now: number;
}

/** Renders a member's own page: what is due, what is done, and their marks. It names nobody else. */
export function OwnClassPage(props: OwnClassProps): Html {
  const { viewer, schoolClass: { id, title }, member: { name, animal }, work } = props;
  const { t } = viewer;
  const toDo = stillToDo(work);
  const mustLearn = props.given.some(({ summaries: [own] }) => !own || hasWork(own, props.now));
  const done = work.filter((one) => !toDo.includes(one)).reverse();
  return (
    <Page
      viewer={viewer}
      sheet="teaching"
      title={title}
      scripts={["dates", ...scanScripts(viewer)]}
    >
      <div class="pupil-page">
        <Banner
          tint="sky"
          picture={<ArtFan names={[null, animal, null]} />}
          title={t("roster.hello", { name: isolated(name) })}
          lead={title}
        />
        <Panel
          id="to-do"
          title={t("roster.toDo")}
          art="memo"
          lead={toDo.length > 0 || mustLearn ? undefined : t("roster.nothingDue")}
        >
          {toDo.length > 0 && (
            <ul class="pairs">{toDo.map((one) => <ToDo {...props} {...one} />)}</ul>
          )}
          <a href={to.schoolClass(id)}>{t("room.refresh")}</a>
        </Panel>
        <LearntDecks
          t={t}
          learnt={props.given.map(({ summaries: [summary], ...given }) => ({
            ...given,
            summary,
            now: props.now,
          }))}
        />
        {done.length > 0 && (
          <Panel id="done" title={t("roster.done")} art="medal">
            <WorkList t={t} work={done} />
          </Panel>
        )}
        <SignOut t={t} id={id} />
        <small>{t("roster.pupilsData")}</small>
      </div>
    </Page>
  );
}

/** Lists some assignments, each with one member's mark or how far they came. */
export function WorkList(
  { t, work, query }: { t: Translator; work: MemberWork[]; query?: { report: true } },
): Html {
  const item = ({ assignment: { id, title, createdAt }, line }: MemberWork) => (
    <li>
      <span>
        <a href={to.assignment(id, query)}>
          <bdi>{title}</bdi>
        </a>
        <small>
          <Day t={t} moment={createdAt} />
        </small>
      </span>
      <b>{markOrState(line, t)}</b>
    </li>
  );
  return <ul class="pairs">{work.map(item)}</ul>;
}

/** Renders the button by which a member leaves a device to the next pupil. */
export function SignOut({ t, id }: { t: Translator; id: string }): Html {
  return (
    <PostButton action={to.schoolClass(id, "sign-out")} class="button wide">
      {t("roster.signOut")}
    </PostButton>
  );
}

function ToDo({ viewer, now, assignment, line }: OwnClassProps & MemberWork): Html {
  const [{ t }, { id, title, live, due, total }] = [viewer, assignment];
  return (
    <li>
      <span>
        <b>
          <bdi>{title}</bdi>
        </b>
        <small>
          {t(live ? "classes.kinds.race" : "classes.kinds.homework")} ·{" "}
          {t("game.found", { count: line.found, all: total })}
        </small>
        {due && (
          <small class={due < now ? "late" : undefined}>
            {t("classes.due")} <Day t={t} moment={due} />
          </small>
        )}
      </span>
      <PostButton
        action={toPupils(viewer, id, "pupils")}
        class="button primary"
        description={title}
      >
        {t(
          line.state === "playing" ? "classes.carryOn" : live ? "classes.joinIn" : "classes.start",
        )}
      </PostButton>
    </li>
  );
}
