import { ALL_STARS, nextLevel, starCount, type Stars } from "../../game/journey/journey.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Alert } from "../parts/fields.tsx";
import { Form, Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { scanScripts } from "../scripts.ts";
import type { Problem, Viewer } from "../viewer.ts";
import { Land } from "./land.tsx";
import { LAND_NAMES } from "./lands.ts";

interface JourneyProps {
  viewer: Viewer;
  stars: Stars;
  problem?: Problem;
}

/** Draws the journey: the next level at one press, and the map of all. */
export function JourneyPage(props: JourneyProps): Html {
  const { viewer, stars } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("journey.title")} sheet="journey" scripts={scanScripts(viewer)}>
      <Trailhead {...props} />
      <Form class="map" action={to.journey} press={viewer.press()}>
        {LAND_NAMES.map((name) => <Land t={t} stars={stars} name={name} />)}
        <Art name="trophy" class={nextLevel(stars) ? "goal" : "goal reached"} />
      </Form>
    </Page>
  );
}

function Trailhead({ viewer: { t, press }, stars, problem }: JourneyProps): Html {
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
        <Press
          action={to.journey}
          fields={{ level }}
          press={press()}
          class="button primary large wide"
        >
          {t("journey.play", { level })}
        </Press>
      )}
    </header>
  );
}
