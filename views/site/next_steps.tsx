import type { Assignment } from "@/features/classes/assignment.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import type { Translator } from "@/locales/locales.ts";
import { to, toPupils } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { dueLabel, GoOn, type LearntDeck } from "@/views/learning/lists.tsx";
import { Art, type ArtName } from "@/views/parts/art.tsx";
import { Day } from "@/views/parts/day.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { ResumeLink } from "@/views/parts/resumable.tsx";

/** What is waiting for a player. */
export interface ToDo {
  /** The one game to resume. */
  game?: PlayerView;
  /** Whether they have begun others too. */
  hasMoreGames: boolean;
  /** The most urgent assignment that they have not finished. */
  assignment?: Assignment;
  /** The decks that have learning to be done today. */
  dueDecks: LearntDeck[];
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
  { t, game, hasMoreGames, assignment, dueDecks, ownClass, taught }: ToDo & { t: Translator },
): Html | null {
  if (!game && !assignment && !ownClass && dueDecks.length + taught.length === 0) return null;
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
      {assignment && <DueAssignment t={t} assignment={assignment} />}
      {dueDecks.map((one) => (
        <GoOn deck={one.deck} class="next-step">
          <Step art="books" title={one.title}>{dueLabel(one, t)}</Step>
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
      {hasMoreGames && <a class="more-games" href={to.me()}>{t("home.moreGames")}</a>}
    </nav>
  );
}

// A member goes straight to their board. Anyone else may share the device, and first says who they are.
function DueAssignment({ t, assignment }: { t: Translator; assignment: Assignment }): Html {
  const { id, title, live, due } = assignment;
  const step = (
    <Step art="memo" title={title}>
      {t(live ? "classes.kinds.race" : "classes.kinds.homework")}
      {due && (
        <>
          {` · ${t("classes.due")} `}
          <Day t={t} moment={due} />
        </>
      )}
    </Step>
  );
  return assignment.class
    ? <PostButton action={toPupils({}, id, "pupils")} class="next-step">{step}</PostButton>
    : <a class="next-step" href={to.assignment(id)}>{step}</a>;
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
