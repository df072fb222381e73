import { ANIMALS } from "@/game/animals.ts";
import { HELPS } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import { seatAnimals } from "@/views/games/names.ts";
import type { GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { Animals } from "@/views/parts/animals.tsx";
import { Form } from "@/views/parts/form.tsx";

const ANIMALS_OFFERED = 5;

/** Renders the form by which a guest sits down. */
export function Joining(props: GameProps): Html {
  const { view, viewer } = props;
  return (
    <Form
      id="sit"
      action={to.action(view.id, "seats")}
      idempotencyKey={viewer.idempotencyKey()}
      reloads
    >
      <AnimalChoice {...props} id="animals" />
      <HelpChoice {...props} id="help" />
      <div class="inline">
        <NameField {...props} />
        <button type="submit" class="button primary">{viewer.t("room.sit")}</button>
      </div>
    </Form>
  );
}

/**
 * Renders the folded form that seats one more person on this device. Its ids change with each seat,
 * which clears it.
 */
export function Bringing(props: GameProps): Html {
  const { view, page, viewer: { t } } = props;
  const id = `another-${view.seats.filter(({ mine }) => mine).length}`;
  return (
    <details id="another" class="another" open={page.another}>
      <summary class="button">+ {t("room.another")}</summary>
      <Form id={id} action={to.action(view.id, "seats")} fields={{ another: "on" }}>
        <AnimalChoice {...props} id={`${id}-animals`} />
        <HelpChoice {...props} id={`${id}-help`} />
        <div class="inline">
          <input
            id={`${id}-name`}
            name="name"
            value={page.another ? page.typed : undefined}
            aria-label={t("room.theirName")}
            placeholder={t("room.theirName")}
            autocomplete="off"
            required
            hx-morph-skip=""
          />
          <button type="submit" class="button">{t("room.add")}</button>
        </div>
      </Form>
    </details>
  );
}

/** Renders a seated player's name, which is saved as it is typed, since the room may start any time. */
export function Renaming(props: GameProps): Html {
  const seats = to.action(props.view.id, "seats");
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

function AnimalChoice({ id, view, viewer: { t } }: GameProps & { id: string }): Html {
  const taken = seatAnimals(view).filter((_, seat) => !view.seats[seat].free);
  const spare = ANIMALS.filter((animal) => !taken.includes(animal)).slice(0, ANIMALS_OFFERED);
  return <Animals t={t} id={id} offered={spare} chosen={spare[0]} />;
}

function NameField({ view, page, viewer: { t } }: GameProps): Html {
  return (
    <input
      id="name"
      name="name"
      value={(page.another ? undefined : page.typed) ?? view.seats.find((seat) => seat.mine)?.name}
      aria-label={t("fields.name")}
      placeholder={t("fields.name")}
      autocomplete="nickname"
      autofocus={page.whole && view.role.maySit}
      hx-morph-skip=""
    />
  );
}

// Left alone it sends nothing, so that the seat keeps the help that the host chose for it.
function HelpChoice({ id, viewer: { t } }: GameProps & { id: string }): Html {
  return (
    <select id={id} name="help" aria-label={t("fields.help")} hx-morph-skip="">
      <option value="">{t("room.helpAsSet")}</option>
      {HELPS.map((help) => <option value={help}>{t.label("helps", help)}</option>)}
    </select>
  );
}
