import { hasRivals } from "../../game/game.ts";
import { presetOf } from "../../game/modes.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Form, Press } from "../parts/form.tsx";
import type { TOGGLES } from "../preferences.ts";
import type { GameProps } from "./props.ts";

/** Draws the menu's entries for a game: its toggles, and giving up. */
export function GameMenu(props: GameProps): Html {
  const { sight, viewer: { t } } = props;
  const { online, scoring } = sight.options;
  return (
    <>
      {!presetOf(sight.options.mode).wordless && <Toggle {...props} name="aloud" />}
      {sight.listening !== undefined && <Toggle {...props} name="subtitles" />}
      {sight.layout.planes > 1 && <Toggle {...props} name="places" />}
      {scoring && !sight.round && <Toggle {...props} name="timer" />}
      {hasRivals(sight) && <Toggle {...props} name="claims" />}
      {sight.role.playing && !sight.result && !sight.round && (
        <details class="resign">
          <summary>{t(online ? "room.leave" : scoring ? "game.giveUp" : "calm.stop")}</summary>
          <Press action={to.action(sight.id, "resignation")} class="danger" reloads>
            {t("game.really")}
          </Press>
        </details>
      )}
      {sight.round && <a href={to.assignment(sight.round.assignment)}>{t("classes.stopHere")}</a>}
      <hr />
    </>
  );
}

/** Draws the switch for sounds, which `sounds.js` works without leaving the board. */
export function SoundSwitch({ viewer: { t, preferences } }: Pick<GameProps, "viewer">): Html {
  return (
    <button
      type="button"
      id="sound"
      class="round with-script"
      role="switch"
      aria-checked={preferences.sound}
      aria-label={t("preferences.sound")}
      data-action={to.preferences}
    >
    </button>
  );
}

function Toggle({ name, ...props }: GameProps & { name: typeof TOGGLES[number] }): Html {
  const { t, preferences } = props.viewer;
  return (
    <Form action={to.preferences} fields={{ [name]: preferences[name] ? "off" : "on" }}>
      <button type="submit" role="switch" aria-checked={preferences[name]}>
        {t(`preferences.${name}`)}
      </button>
    </Form>
  );
}
