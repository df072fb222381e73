import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/form.tsx";
import { Share } from "../parts/share.tsx";
import { WithoutScript } from "./controls.tsx";
import { seatNames } from "./names.ts";
import { type GameProps, seatsTaken } from "./props.ts";
import { Scores } from "./scores.tsx";
import { Bringing, Joining, Renaming } from "./sitting.tsx";

/** Draws a room that is waiting: how to invite others, who has come, and a seat to take. */
export function Lobby(props: GameProps): Html {
  const { sight: { series, role }, page, viewer } = props;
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
        <Scores {...props} />
        {role.mayBring && <Bringing {...props} />}
        {role.playing && <Opening {...props} />}
        {page.whole && <WithoutScript {...props} />}
      </div>
    </section>
  );
}

function Opening({ sight, viewer: { t } }: GameProps): Html {
  if (!sight.role.mayStart) return <small>{t("room.hostStarts")}</small>;
  const kind = seatsTaken(sight) > 1 ? "button primary" : "button";
  const away = sight.seats.findIndex((seat) => seat.away && !seat.mine);
  return (
    <>
      {away >= 0 && <small>{t("room.hostAway", { name: seatNames(sight, t)[away] })}</small>}
      <Press id="open" action={to.action(sight.id, "start")} class={`${kind} wide`}>
        {t("room.start")}
      </Press>
    </>
  );
}

function OwnSeat(props: GameProps): Html {
  const { sight: { role }, viewer: { t } } = props;
  if (role.playing) return <Renaming {...props} />;
  return role.maySit ? <Joining {...props} /> : <p>{t("room.allKept")}</p>;
}
