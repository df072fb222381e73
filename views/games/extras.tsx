import { MOST_STARS } from "../../game/journey/stars.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/form.tsx";
import type { EndingProps } from "./props.ts";

/** Draws the lesser ways on from a solo game, inside its scene: a challenge, and a level's review. */
export function Extras(props: EndingProps): Html | null {
  const { sight: { id, role, journey, stars }, result, viewer: { t } } = props;
  const [onALevel, challenge] = [role.seated && journey !== undefined, mayChallenge(props)];
  if (!onALevel && !challenge) return null;
  return (
    <div class="extras">
      {onALevel && result.cleared && stars !== MOST_STARS && (
        <Press action={to.action(id, "rematch")}>{t("journey.tryAgain")}</Press>
      )}
      {onALevel && <a class="button" href={to.replay(id)}>{t("result.review")}</a>}
      {challenge && <Press action={to.action(id, "challenges")}>{t("challenge.make")}</Press>}
    </div>
  );
}

function mayChallenge({ sight, viewer }: EndingProps): boolean {
  const { role, seats, options, daily, round, entry, deckErased } = sight;
  const solo = role.seated && seats.length === 1 && !options.online;
  return solo && options.scoring && !(daily || round || entry || deckErased || viewer.frame);
}
