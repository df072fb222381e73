import type { Member, SchoolClass } from "@/features/classes/roster.ts";
import type { MemberWork, MissedPair } from "@/features/classes/term.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { PrintButton } from "@/views/parts/print_button.tsx";
import { isolated } from "@/views/parts/text.ts";
import { sidesOf } from "./exports.ts";
import type { FormProps } from "./new_class.tsx";
import { WorkList } from "./own_class.tsx";

interface MemberProps extends FormProps {
  schoolClass: SchoolClass;
  member: Member;
  work: MemberWork[];
  missed: MissedPair[];
}

const MAX_MISSED = 30;

/** Renders one member for their teacher: their marks, the words that they miss, and their card. */
export function MemberPage(props: MemberProps): Html {
  const { viewer, schoolClass, member: { name, animal, schoolId }, work, missed, problem } = props;
  const { t } = viewer;
  const words = missed.slice(0, MAX_MISSED).map(({ pair, deck, times }) => (
    <li>
      <span>{[...new Set(sidesOf(pair, deck, t))].map((side) => <bdi>{side}</bdi>)}</span>
      <small>{t("marks.missedIn", { count: times })}</small>
    </li>
  ));
  return (
    <Page viewer={viewer} sheet="teaching" title={name} scripts={["dates", "print"]}>
      <Alert problem={problem} />
      <Banner
        tint="sky"
        picture={<ArtFan names={[null, animal, null]} />}
        title={name}
        lead={schoolId}
      >
        <a href={to.schoolClass(schoolClass.id)}>
          <bdi>{schoolClass.title}</bdi>
        </a>
      </Banner>
      {work.length > 0 && (
        <Panel title={t("roster.term")} art="medal">
          <WorkList t={t} work={work.toReversed()} query={{ report: true }} />
        </Panel>
      )}
      {words.length > 0 && (
        <Panel id="missed" title={t("marks.missedMost")} art="memo">
          <ul class="pairs">{words}</ul>
        </Panel>
      )}
      <Changes {...props} />
    </Page>
  );
}

function Changes(
  { viewer: { t }, schoolClass: { id }, member, typed, problem }: MemberProps,
): Html {
  return (
    <div class="panel on-screen">
      <Form class="chooser" action={to.member(id, member.id)}>
        <Input
          name="name"
          label={t("classes.heads.name")}
          value={typed?.get("name") ?? member.name}
          most={GAME_LIMITS.name}
          problem={problem}
        />
        <Input
          name="school-id"
          label={t("fields.school-id")}
          value={typed?.get("school-id") ?? member.schoolId}
          problem={problem}
        />
        <button type="submit" class="button">{t("site.save")}</button>
      </Form>
      <div class="actions">
        <a class="button" href={to.cards(id, member.id)}>{t("roster.showCard")}</a>
        <PrintButton t={t} />
      </div>
      <Fold title={t("roster.replaceCard")}>
        <p>{t("roster.replaceWarning")}</p>
        <PostButton action={to.member(id, member.id, "cards")} class="button primary">
          {t("roster.newCard")}
        </PostButton>
      </Fold>
      <Fold title={t("room.removeName", { name: isolated(member.name) })}>
        <p>{t("classes.removeWarning")}</p>
        <PostButton action={to.member(id, member.id, "deletion")} class="button danger">
          {t("classes.removeForGood")}
        </PostButton>
      </Fold>
    </div>
  );
}
