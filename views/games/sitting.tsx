import { ANIMALS } from "../../game/animals.ts";
import { HELPS } from "../../game/options.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Animals } from "../parts/animals.tsx";
import { Form } from "../parts/form.tsx";
import { seatAnimals } from "./names.ts";
import type { GameProps } from "./props.ts";

const ANIMALS_OFFERED = 5;

/** Draws the form by which a guest sits down. */
export function Joining(props: GameProps): Html {
  const { sight, viewer } = props;
  return (
    <Form
      id="sit"
      action={to.action(sight.id, "seats")}
      press={viewer.press()}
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

/** Draws the folded form that seats one more person on this device; new ids empty it for the next. */
export function Bringing(props: GameProps): Html {
  const { sight, page, viewer: { t } } = props;
  const id = `another-${sight.seats.filter(({ mine }) => mine).length}`;
  return (
    <details id="another" class="another" open={page.another}>
      <summary class="button">+ {t("room.another")}</summary>
      <Form id={id} action={to.action(sight.id, "seats")} fields={{ another: "on" }}>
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

/** Draws a seated player's name, which is saved as it is typed, since the room may start any time. */
export function Renaming(props: GameProps): Html {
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

function AnimalChoice({ id, sight, viewer: { t } }: GameProps & { id: string }): Html {
  const taken = seatAnimals(sight).filter((_, seat) => !sight.seats[seat].free);
  const spare = ANIMALS.filter((animal) => !taken.includes(animal)).slice(0, ANIMALS_OFFERED);
  return <Animals t={t} id={id} offered={spare} chosen={spare[0]} />;
}

function NameField({ sight, page, viewer: { t } }: GameProps): Html {
  return (
    <input
      id="name"
      name="name"
      value={(page.another ? undefined : page.typed) ?? sight.seats.find((seat) => seat.mine)?.name}
      aria-label={t("fields.name")}
      placeholder={t("fields.name")}
      autocomplete="nickname"
      autofocus={page.whole && sight.role.maySit}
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
