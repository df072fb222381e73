import { hasRivals } from "@/game/game.ts";
import { presetOf } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Form, PostButton } from "@/views/parts/form.tsx";
import type { TOGGLES } from "@/views/preferences.ts";
import type { GameProps } from "./props.ts";

/** Renders the menu's entries for a game: its toggles, and giving up. */
export function GameMenu(props: GameProps): Html {
  const { view, viewer: { t } } = props;
  const { online, scoring } = view.options;
  return (
    <>
      {!presetOf(view.options.mode).wordless && <Toggle {...props} name="aloud" />}
      {view.listening !== undefined && <Toggle {...props} name="subtitles" />}
      {view.layout.planes > 1 && <Toggle {...props} name="places" />}
      {scoring && !view.round && <Toggle {...props} name="timer" />}
      {hasRivals(view) && <Toggle {...props} name="claims" />}
      {view.role.playing && !view.result && !view.round && (
        <details class="resign">
          <summary>{t(online ? "room.leave" : scoring ? "game.giveUp" : "calm.stop")}</summary>
          <PostButton action={to.action(view.id, "resignation")} class="danger" reloads>
            {t("game.really")}
          </PostButton>
        </details>
      )}
      {view.round && <a href={to.assignment(view.round.assignment)}>{t("classes.stopHere")}</a>}
      <hr />
    </>
  );
}

/** Renders the switch for sounds, which `sounds.js` works without leaving the board. */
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
