import type { Member, SchoolClass } from "@/features/classes/roster.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Code } from "@/views/parts/code.tsx";
import { Page } from "@/views/parts/page.tsx";
import { PrintButton } from "@/views/parts/print_button.tsx";
import { OnlyHere, QrCode } from "@/views/parts/share.tsx";
import type { Viewer } from "@/views/viewer.ts";

interface CardsProps {
  viewer: Viewer;
  schoolClass: SchoolClass;
  members: Member[];
}

/** Renders the cards of some members, to print and cut out. */
export function CardsPage({ viewer, schoolClass: { id, title }, members }: CardsProps): Html {
  const { t, origin } = viewer;
  const cards = members.map(({ id, name, schoolId, card }) => (
    <li data-member={id}>
      <QrCode text={origin + to.join(card)} label={t("site.qr")} />
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <span>
          <bdi>{title}</bdi>
          {schoolId && (
            <>
              · <bdi>{schoolId}</bdi>
            </>
          )}
        </span>
        <b data-code={card}>
          <Code code={card} group={4} />
        </b>
        <small dir="ltr">{origin.replace(/^\w+:\/\//, "") + to.join()}</small>
      </div>
    </li>
  ));
  return (
    <Page viewer={viewer} sheet="teaching" title={title} scripts={["print"]}>
      <h1 class="on-screen">
        <bdi>{title}</bdi>
      </h1>
      <p class="quiet on-screen">
        {t("roster.cardsLead")} <OnlyHere viewer={viewer} />
      </p>
      <div class="actions on-screen">
        <PrintButton t={t} primary />
        <a class="button" href={to.schoolClass(id)}>{t("roster.back")}</a>
      </div>
      <ul class="member-cards">{cards}</ul>
    </Page>
  );
}
