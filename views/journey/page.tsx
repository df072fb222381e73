import { ALL_STARS, nextLevel, starCount, type Stars } from "@/features/journey/stars.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Alert } from "@/views/parts/fields.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { scanScripts } from "@/views/scripts.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { Land } from "./land.tsx";
import { LAND_NAMES } from "./lands.ts";

interface JourneyProps {
  viewer: Viewer;
  stars: Stars;
  problem?: Problem;
}

/** Renders the journey: the next level at one press, and the map of all. */
export function JourneyPage(props: JourneyProps): Html {
  const { viewer, stars } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("journey.title")} sheet="journey" scripts={scanScripts(viewer)}>
      <Trailhead {...props} />
      <Form class="map" action={to.journey} idempotencyKey={viewer.idempotencyKey()}>
        {LAND_NAMES.map((name) => <Land t={t} stars={stars} name={name} />)}
        <Art name="trophy" class={nextLevel(stars) ? "goal" : "goal reached"} />
      </Form>
    </Page>
  );
}

function Trailhead({ viewer: { t, idempotencyKey }, stars, problem }: JourneyProps): Html {
  const level = nextLevel(stars);
  return (
    <header class="trailhead">
      <h1>{t(level ? "journey.title" : "journey.finished")}</h1>
      <p class="streak">
        <Art name="star" />
        {t("journey.stars", { count: starCount(stars), all: ALL_STARS })}
      </p>
      <p class="quiet">{t("journey.lead")}</p>
      <Alert problem={problem} />
      {level && (
        <PostButton
          action={to.journey}
          fields={{ level }}
          idempotencyKey={idempotencyKey()}
          class="button primary large wide"
        >
          {t("journey.play", { level })}
        </PostButton>
      )}
    </header>
  );
}
