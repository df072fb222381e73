import { ANIMALS } from "../../game/animals.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Form, Press } from "../parts/post.tsx";
import { Share } from "../parts/share.tsx";
import { WithoutScript } from "./controls.tsx";
import { seatAnimals, seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";
import { Scores } from "./scores.tsx";

const ANIMALS_OFFERED = 5;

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
        {role.playing
          ? <Renaming {...props} />
          : role.maySit
          ? <Joining {...props} />
          : <NoSeat {...props} />}
        <Scores {...props} />
        {role.playing && <Opening {...props} />}
        {page.whole && <WithoutScript {...props} />}
      </div>
    </section>
  );
}

function Opening({ sight, viewer: { t } }: GameProps): Html {
  if (!sight.role.mayStart) return <small>{t("room.hostStarts")}</small>;
  const kind = sight.seats.filter((seat) => !seat.free).length > 1 ? "button primary" : "button";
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

function NoSeat({ viewer: { t } }: GameProps): Html {
  return <p>{t("room.allKept")}</p>;
}

function Joining(props: GameProps): Html {
  const { sight, viewer } = props;
  return (
    <Form
      id="sit"
      action={to.action(sight.id, "seats")}
      press={viewer.press()}
      reloads
    >
      <AnimalChoice {...props} />
      <div class="inline">
        <NameField {...props} />
        <button type="submit" class="button primary">{viewer.t("room.sit")}</button>
      </div>
    </Form>
  );
}

// A seated player's name is saved as it is typed, since the room may start at any moment.
function Renaming(props: GameProps): Html {
  const seats = to.action(props.sight.id, "seats");
  return (
    <form
      id="rename"
      class="inline"
      method="post"
      action={seats}
      hx-post={seats}
      hx-trigger="input delay:250ms, submit"
      hx-sync="queue last"
    >
      <NameField {...props} />
      <button type="submit" class="button">{props.viewer.t("site.save")}</button>
    </form>
  );
}

// Never morphed, so that news of another guest leaves the choice alone.
function AnimalChoice({ sight, viewer: { t } }: GameProps): Html {
  const taken = seatAnimals(sight).filter((_, seat) => !sight.seats[seat].free);
  const spare = ANIMALS.filter((animal) => !taken.includes(animal)).slice(0, ANIMALS_OFFERED);
  return (
    <div
      id="animals"
      class="animals"
      role="radiogroup"
      aria-label={t("fields.animal")}
      hx-morph-skip=""
    >
      {spare.map((animal, at) => (
        <label class="chip">
          <input
            type="radio"
            name="animal"
            value={animal}
            checked={at === 0}
            aria-label={t(`animals.${animal}`)}
          />
          <span>
            <Art name={animal} />
          </span>
        </label>
      ))}
    </div>
  );
}

function NameField({ sight, page, viewer: { t } }: GameProps): Html {
  return (
    <input
      id="name"
      name="name"
      value={page.typed ?? sight.seats.find((seat) => seat.mine)?.name}
      aria-label={t("fields.name")}
      placeholder={t("fields.name")}
      autocomplete="nickname"
      autofocus={page.whole && sight.role.maySit}
      hx-morph-skip=""
    />
  );
}
