import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Avatar } from "../parts/art.tsx";
import { Press } from "../parts/form.tsx";
import { Copyable } from "../parts/share.tsx";
import { seatAnimals, seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";

interface SeatProps extends GameProps {
  seat: number;
}

/** Draws a room's folded list of the others, from which one is removed or given their seat back. */
export function Seating(props: GameProps): Html | null {
  const { sight, viewer: { t } } = props;
  if (!sight.options.online || sight.result) return null;
  const [names, animals] = [seatNames(sight, t), seatAnimals(sight)];
  const others = [...sight.seats.keys()].filter((seat) => isManaged(props, seat));
  return (
    <details id="seating" class="seating beside-menu">
      <summary class="round" aria-label={t("room.players")} data-tip={t("little.hold")}></summary>
      <div class="panel">
        <h2>{t("room.players")}</h2>
        {others.map((seat) => (
          <div class="actions">
            <b class={`s${seat + 1}`}>
              <Avatar name={animals[seat]} /> {names[seat]}
            </b>
            <SeatActions {...props} seat={seat} />
          </div>
        ))}
        <p class="quiet">{t(sight.role.playing ? "room.aboutSeats" : "room.lostSeat")}</p>
      </div>
    </details>
  );
}

/** Draws what a room needs decided now: a seat on offer, or a player who is away. */
export function SeatPrompt(props: GameProps): Html | null {
  const prompt = promptFor(props);
  return prompt ? <div id="prompt" class="prompt panel" role="status">{prompt}</div> : null;
}

function promptFor(props: GameProps): Html | Html[] | undefined {
  const { seats, role, phase } = props.sight;
  const offered = [...seats.keys()].filter((seat) => seats[seat].offered);
  if (!role.seated && offered.length > 0) {
    return offered.map((seat) => <Claim {...props} seat={seat} />);
  }
  const own = offered.find((seat) => seats[seat].managed || seats[seat].mine);
  if (own !== undefined) return <Offered {...props} seat={own} />;
  const away = seats.findIndex((seat) => seat.away && !seat.mine);
  if (phase === "waiting") return;
  if (away >= 0) return <Away {...props} seat={away} />;
  if (seats.some((seat) => seat.away)) return <b>{props.viewer.t("room.youAreAway")}</b>;
}

function isManaged({ sight }: GameProps, seat: number): boolean {
  const { managed, mine, left, free, kept } = sight.seats[seat];
  const sharing = sight.seats.filter((other) => other.mine && !other.left).length > 1;
  return managed && (!mine || sharing) && !left && (kept || !free);
}

function SeatActions({ sight, page, viewer: { t }, seat }: SeatProps): Html {
  const { computer, offered, occupant } = sight.seats[seat];
  const name = seatNames(sight, t)[seat];
  const fields = { seat: seat + 1, occupant, plane: page.plane };
  const offers = !computer && !offered && sight.phase !== "waiting";
  return (
    <>
      {offers && (
        <Press
          action={to.action(sight.id, "offers")}
          fields={fields}
          label={t("room.offerTo", { name })}
        >
          {t("room.offer")}
        </Press>
      )}
      <Press
        action={to.action(sight.id, "removals")}
        fields={fields}
        class="button danger"
        label={t("room.removeName", { name })}
      >
        {t("room.remove")}
      </Press>
    </>
  );
}

function Away(props: SeatProps): Html {
  const { sight, viewer: { t }, seat } = props;
  return (
    <div id={`away-${seat}`} class="actions">
      <b>{t("room.isAway", { name: seatNames(sight, t)[seat] })}</b>
      {isManaged(props, seat) && <SeatActions {...props} />}
    </div>
  );
}

function Offered({ sight, page, viewer, seat }: SeatProps): Html {
  const { t } = viewer;
  const { occupant } = sight.seats[seat];
  const fields = { seat: seat + 1, occupant, open: "off", plane: page.plane };
  return (
    <>
      <p>{t("room.offered", { name: seatNames(sight, t)[seat] })}</p>
      <Copyable viewer={viewer} text={viewer.origin + to.room(sight.series)} />
      <Press id={`keep-${seat}`} action={to.action(sight.id, "offers")} fields={fields}>
        {t("room.withdraw")}
      </Press>
    </>
  );
}

function Claim({ sight, viewer, seat }: SeatProps): Html {
  const form = { fields: { seat: seat + 1 }, press: viewer.press(), reloads: true };
  return (
    <Press action={to.action(sight.id, "seats")} class="button primary wide" {...form}>
      {viewer.t("room.claim", { name: seatNames(sight, viewer.t)[seat] })}
    </Press>
  );
}
