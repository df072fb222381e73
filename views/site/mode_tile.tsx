import { buttonFields } from "@/features/games/setup/fields.ts";
import { ANIMALS } from "@/game/animals.ts";
import { defaultOptions } from "@/game/modes.ts";
import type { Mode } from "@/game/options.ts";
import { messagesIn } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Emblem } from "@/views/parts/emblem.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import type { Viewer } from "@/views/viewer.ts";

/**
 * Renders a mode as one button, with a small picture of its board. Its line of explanation is the
 * button's description, which the styles draw, so that all its own text is in its short name.
 */
export function ModeTile(
  { viewer: { t, idempotencyKey }, mode }: { viewer: Viewer; mode: Mode },
): Html {
  const name = t.label("modes", mode);
  const lead = messagesIn("modes").get(`${mode}.lead`);
  const { players } = defaultOptions(mode);
  const animals = players > 1 ? ANIMALS.slice(0, players).join() : undefined;
  return (
    <PostButton
      idempotencyKey={idempotencyKey()}
      action={to.games}
      fields={buttonFields({ mode, animals })}
      class="button tile"
      label={t("home.playMode", { mode: name })}
      description={lead && t(lead)}
    >
      <Emblem mode={mode} />
      <span>{name}{lead && <small data-lead={t(lead)}></small>}</span>
    </PostButton>
  );
}
