import { isTailored } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import type { GameProps } from "./props.ts";

/** Renders the button that pauses a game, or the cover over a paused one. */
export function Pausing(props: GameProps): Html | null {
  const { onBreak, role, options } = props.view;
  if (onBreak) return <Cover {...props} />;
  // Little ones and Gentle have no clock to stop, and no button but the cards.
  return role.mayPause && !isTailored(options.mode) ? <Pause {...props} /> : null;
}

function Pause({ view, page: { plane }, viewer: { t } }: GameProps): Html {
  return (
    <Form id="pause" class="beside-menu" action={to.action(view.id, "pause")} fields={{ plane }}>
      <button type="submit" class="round" aria-label={t("pause.take")}>
        <i></i>
      </button>
    </Form>
  );
}

function Cover({ view: { id, role }, page: { plane }, viewer: { t } }: GameProps): Html {
  const resume = { action: to.action(id, "resume"), fields: { plane }, autofocus: true };
  return (
    <div id="break">
      <Art name="hourglass" />
      {role.playing && (
        <PostButton {...resume} class="button primary large">{t("pause.resume")}</PostButton>
      )}
    </div>
  );
}
