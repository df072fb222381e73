import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/form.tsx";
import { Share } from "../parts/share.tsx";
import { WithoutScript } from "./controls.tsx";
import type { GameProps } from "./props.ts";
import { Scores } from "./scores.tsx";

/** Draws a room that is waiting: how to invite others, who has come, and a seat to take. */
export function Lobby(props: GameProps): Html {
  const { sight: { id, role }, page, viewer } = props;
  const { t } = viewer;
  return (
    <section class="lobby panel">
      {role.playing && (
        <div>
          <h2>{t("room.invite")}</h2>
          <Share viewer={viewer} path={to.room(id)} />
        </div>
      )}
      <div>
        <h2>{role.maySit ? t("room.join") : t("room.who")}</h2>
        {(role.maySit || role.playing) && <NameForm {...props} />}
        <Scores {...props} />
        {role.playing && <Opening {...props} />}
        {page.whole && <WithoutScript {...props} />}
      </div>
    </section>
  );
}

function Opening({ sight, viewer: { t } }: GameProps): Html {
  if (!sight.role.host) return <small>{t("room.hostStarts")}</small>;
  const kind = sight.seats.filter((seat) => !seat.free).length > 1 ? "button primary" : "button";
  return (
    <Press action={to.action(sight.id, "start")} class={`${kind} wide`}>{t("room.start")}</Press>
  );
}

// A seated player's name is saved as it is typed, since the room may start at any moment.
function NameForm({ sight, page, viewer: { t } }: GameProps): Html {
  const { maySit } = sight.role;
  const seats = to.action(sight.id, "seats");
  return (
    <form
      id="sit"
      class="inline"
      method="post"
      action={seats}
      hx-post={maySit ? undefined : seats}
      hx-trigger="input delay:250ms, submit"
    >
      <input
        id="name"
        name="name"
        value={page.typed ?? sight.seats.find((seat) => seat.mine)?.name}
        aria-label={t("fields.name")}
        placeholder={t("fields.name")}
        autocomplete="nickname"
        autofocus={page.whole && maySit}
        hx-morph-skip=""
      />
      <button type="submit" class={maySit ? "button primary" : "button"}>
        {maySit ? t("room.sit") : t("site.save")}
      </button>
    </form>
  );
}
