import type { Assignment } from "@/features/classes/assignment.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { GoOn, type LearntDeck, workOf } from "@/views/learning/lists.tsx";
import { Art, type ArtName } from "@/views/parts/art.tsx";
import { Day } from "@/views/parts/day.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { ResumeLink } from "@/views/parts/resumable.tsx";

/** What is waiting for a player. */
export interface ToDo {
  /** The one game to resume. */
  game?: PlayerView;
  /** The most urgent assignment that they have not finished. */
  homework?: Assignment;
  /** The decks that have learning to be done today. */
  learnt: LearntDeck[];
  /** The id of the class whose member is signed in at this device. */
  ownClass?: string;
  /** The classes that they teach. */
  taught: ClassLabel[];
}

interface StepProps {
  art: ArtName;
  title: string;
  children?: Child;
}

/** Lists what is waiting for a player, each as one press, if anything is. */
export function NextSteps(
  { t, game, homework, learnt, ownClass, taught }: ToDo & { t: Translator },
): Html | null {
  if (!game && !homework && !ownClass && learnt.length + taught.length === 0) return null;
  return (
    <nav class="resume" aria-label={t("home.next")}>
      {game && (
        <div class="dismissible">
          <ResumeLink t={t} game={game} />
          <PostButton
            action={to.action(game.id, "dismissal")}
            class="round"
            label={t("home.dismiss")}
          >
            ×
          </PostButton>
        </div>
      )}
      {homework && <Homework t={t} assignment={homework} />}
      {learnt.map((one) => (
        <GoOn deck={one.deck} class="next-step">
          <Step art="books" title={one.title}>{workOf(one, t)}</Step>
        </GoOn>
      ))}
      {ownClass && (
        <a class="next-step" href={to.schoolClass(ownClass)}>
          <Step art="owl" title={t("roster.ownWork")} />
        </a>
      )}
      {taught.map(({ id, title }) => (
        <a class="next-step" href={to.schoolClass(id)}>
          <Step art="owl" title={title} />
        </a>
      ))}
    </nav>
  );
}

function Homework({ t, assignment }: { t: Translator; assignment: Assignment }): Html {
  const { id, title, live, due } = assignment;
  return (
    <a class="next-step" href={to.assignment(id)}>
      <Step art="memo" title={title}>
        {t(live ? "classes.kinds.race" : "classes.kinds.homework")}
        {due && (
          <>
            {` · ${t("classes.due")} `}
            <Day t={t} moment={due} />
          </>
        )}
      </Step>
    </a>
  );
}

function Step({ art, title, children }: StepProps): Html {
  return (
    <>
      <Art name={art} />
      <span>
        <b>
          <bdi>{title}</bdi>
        </b>
        {children && <small>{children}</small>}
      </span>
    </>
  );
}
