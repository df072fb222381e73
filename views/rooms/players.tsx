import { to } from "@/views/addresses.ts";
import { seatAnimals, seatNames } from "@/views/games/names.ts";
import type { GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { Avatar } from "@/views/parts/art.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Copyable } from "@/views/parts/share.tsx";

interface SeatProps extends GameProps {
  seat: number;
}

/** Renders a room's folded list of the others, from which one is removed or given their seat back. */
export function Seating(props: GameProps): Html | null {
  const { view, viewer: { t } } = props;
  if (!view.options.online || view.result) return null;
  const [names, animals] = [seatNames(view, t), seatAnimals(view)];
  const others = [...view.seats.keys()].filter((seat) => isManaged(props, seat));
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
        <p class="quiet">{t(view.role.playing ? "room.aboutSeats" : "room.lostSeat")}</p>
      </div>
    </details>
  );
}

/** Renders what a room needs decided now: a seat on offer, or a player who is away. */
export function SeatPrompt(props: GameProps): Html | null {
  const prompt = promptFor(props);
  return prompt ? <div id="prompt" class="prompt panel" role="status">{prompt}</div> : null;
}

function promptFor(props: GameProps): Html | Html[] | undefined {
  const { seats, role, phase } = props.view;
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

function isManaged({ view }: GameProps, seat: number): boolean {
  const { managed, mine, left, free, kept } = view.seats[seat];
  const sharing = view.seats.filter((other) => other.mine && !other.left).length > 1;
  return managed && (!mine || sharing) && !left && (kept || !free);
}

function SeatActions({ view, page, viewer: { t }, seat }: SeatProps): Html {
  const { computer, offered, occupant } = view.seats[seat];
  const name = seatNames(view, t)[seat];
  const fields = { seat: seat + 1, occupant, plane: page.plane };
  const offers = !computer && !offered && view.phase !== "waiting";
  return (
    <>
      {offers && (
        <PostButton
          action={to.action(view.id, "offers")}
          fields={fields}
          label={t("room.offerTo", { name })}
        >
          {t("room.offer")}
        </PostButton>
      )}
      <PostButton
        action={to.action(view.id, "removals")}
        fields={fields}
        class="button danger"
        label={t("room.removeName", { name })}
      >
        {t("room.remove")}
      </PostButton>
    </>
  );
}

function Away(props: SeatProps): Html {
  const { view, viewer: { t }, seat } = props;
  return (
    <div id={`away-${seat}`} class="actions">
      <b>{t("room.isAway", { name: seatNames(view, t)[seat] })}</b>
      {isManaged(props, seat) && <SeatActions {...props} />}
    </div>
  );
}

function Offered({ view, page, viewer, seat }: SeatProps): Html {
  const { t } = viewer;
  const { occupant } = view.seats[seat];
  const fields = { seat: seat + 1, occupant, open: "off", plane: page.plane };
  return (
    <>
      <p>{t("room.offered", { name: seatNames(view, t)[seat] })}</p>
      <Copyable viewer={viewer} text={viewer.origin + to.room(view.series)} />
      <PostButton id={`keep-${seat}`} action={to.action(view.id, "offers")} fields={fields}>
        {t("room.withdraw")}
      </PostButton>
    </>
  );
}

function Claim({ view, viewer, seat }: SeatProps): Html {
  const form = {
    fields: { seat: seat + 1 },
    idempotencyKey: viewer.idempotencyKey(),
    reloads: true,
  };
  return (
    <PostButton action={to.action(view.id, "seats")} class="button primary wide" {...form}>
      {viewer.t("room.claim", { name: seatNames(view, viewer.t)[seat] })}
    </PostButton>
  );
}
