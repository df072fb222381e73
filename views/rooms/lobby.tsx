import { to } from "@/views/addresses.ts";
import { WithoutScript } from "@/views/games/controls.tsx";
import { seatNames } from "@/views/games/names.ts";
import { type GameProps, seatsTaken } from "@/views/games/props.ts";
import { Scores } from "@/views/games/scores.tsx";
import type { Html } from "@/views/html.ts";
import { PostButton } from "@/views/parts/form.tsx";
import { Share } from "@/views/parts/share.tsx";
import { Bringing, Joining, Renaming } from "./seat_forms.tsx";

/** Renders a room that is waiting: how to invite others, who has come, and a seat to take. */
export function Lobby(props: GameProps): Html {
  const { view: { series, role }, page, viewer } = props;
  const { t } = viewer;
  return (
    <section class={role.playing ? "lobby panel" : "lobby panel guest"}>
      {role.playing && (
        <div>
          <h2>{t("room.invite")}</h2>
          <Share viewer={viewer} path={to.room(series)} />
        </div>
      )}
      <div>
        <h2>{role.maySit ? t("room.join") : t("room.who")}</h2>
        <OwnSeat {...props} />
        {role.playing && <Opening {...props} />}
        <Scores {...props} />
        {role.mayBring && <Bringing {...props} />}
        {page.whole && <WithoutScript {...props} />}
      </div>
    </section>
  );
}

function Opening({ view, viewer: { t } }: GameProps): Html {
  if (!view.role.mayStart) return <small>{t("room.hostStarts")}</small>;
  const kind = seatsTaken(view) > 1 ? "button primary" : "button";
  const away = view.seats.findIndex((seat) => seat.away && !seat.mine);
  return (
    <>
      {away >= 0 && <small>{t("room.hostAway", { name: seatNames(view, t)[away] })}</small>}
      <PostButton id="open" action={to.action(view.id, "start")} class={`${kind} wide`}>
        {t("room.start")}
      </PostButton>
    </>
  );
}

function OwnSeat(props: GameProps): Html {
  const { view: { role }, viewer: { t } } = props;
  if (role.playing) return <Renaming {...props} />;
  return role.maySit ? <Joining {...props} /> : <p>{t("room.allKept")}</p>;
}
