import { isTailored } from "../../game/modes.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Press } from "../parts/form.tsx";
import type { GameProps } from "./props.ts";

/** Draws the button that pauses a game, or the cover over a paused one. */
export function Break({ sight, page, viewer: { t } }: GameProps): Html | null {
  const { id, onBreak, role, options } = sight;
  const fields = { plane: page.plane };
  if (onBreak) {
    return (
      <div id="break">
        <Art name="hourglass" />
        {role.playing && (
          <Press
            action={to.action(id, "resume")}
            fields={fields}
            class="button primary large"
            autofocus
          >
            {t("pause.resume")}
          </Press>
        )}
      </div>
    );
  }
  // Little ones and Gentle have no clock to stop, and no button but the cards.
  if (!role.mayPause || isTailored(options.mode)) return null;
  return (
    <Press
      id="pause"
      action={to.action(id, "pause")}
      fields={fields}
      class="round"
      label={t("pause.take")}
    >
      <i></i>
    </Press>
  );
}
