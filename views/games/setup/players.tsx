import { hasRoom } from "@/features/games/setup/change.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import type { Html } from "@/views/html.ts";
import { Art, Avatar } from "@/views/parts/art.tsx";
import { ChangeButton, Group, OptionButton, redrawsOn } from "./controls.tsx";
import { AboutHelp, HelpButton } from "./help.tsx";
import type { SetupProps } from "./props.ts";
import { Rule } from "./rules.tsx";
import { type SeatPreview, seatPreviews } from "./summary.tsx";

interface SeatProps {
  form: SetupProps;
  preview: SeatPreview;
  seat: number;
}

/** Renders who plays, with the ways to add and remove a player. */
export function Players({ form }: { form: SetupProps }): Html {
  const { viewer: { t }, setup: { options }, refused } = form;
  const add = { form, about: "add", idle: !hasRoom(options) };
  return (
    <Group
      form={form}
      title={t("setup.people")}
      fields={["players", "computers", "names", "animals", "help"]}
    >
      <ul class="sitters">
        {seatPreviews(form).map((preview, seat) => <Seat {...{ form, preview, seat }} />)}
      </ul>
      <AboutHelp form={form} />
      <div class="halves">
        <ChangeButton {...add} value="players">+ {t("setup.addPerson")}</ChangeButton>
        <ChangeButton {...add} value="computers">+ {t("setup.addComputer")}</ChangeButton>
      </div>
      {(options.computers > 0 || refused?.problem.field === "level") && (
        <Rule form={form} name="level" />
      )}
    </Group>
  );
}

/** Renders the choice between one screen for all and a room. */
export function Where({ form }: { form: SetupProps }): Html {
  const { t } = form.viewer;
  return (
    <Group form={form} title={t("setup.where")} fields={["online"]}>
      <div class="halves">
        <OptionButton form={form} name="online" value={false}>
          <Screens count={1} />
          {t("setup.here")}
        </OptionButton>
        <OptionButton form={form} name="online" value>
          <Screens count={2} />
          {t("setup.apart")}
        </OptionButton>
      </div>
    </Group>
  );
}

function Screens({ count }: { count: 1 | 2 }): Html {
  const animals = [<Art name="rabbit" />, <Art name="frog" />];
  return (
    <span class="screens" aria-hidden="true">
      {count === 1 ? <i>{animals}</i> : animals.map((animal) => <i>{animal}</i>)}
    </span>
  );
}

function Seat({ form, preview, seat }: SeatProps): Html {
  const { viewer: { t }, setup: { options: { players, online }, choices } } = form;
  const stays = seat === 0 && (players === 1 || (online && !choices.here));
  return (
    <li id={`seat-${seat}`} class={`s${seat + 1}`}>
      {seat < choices.animals.length ? <Person {...{ form, preview, seat }} /> : (
        <>
          <Avatar name={preview.art} />
          <b>{preview.name}</b>
        </>
      )}
      {seat < players && <HelpButton form={form} seat={seat} name={preview.name} />}
      {!stays && (
        <ChangeButton
          form={form}
          about="remove"
          value={String(seat)}
          class="leave"
          label={t("setup.remove", { name: preview.name })}
        >
          ×
        </ChangeButton>
      )}
    </li>
  );
}

function Person({ form, preview, seat }: SeatProps): Html {
  const { viewer: { t }, setup: { choices } } = form;
  const animal = t.label("animals", preview.art);
  return (
    <>
      <ChangeButton
        form={form}
        about="animal"
        value={String(seat)}
        class="swap"
        label={t("setup.nextAnimal", { animal })}
      >
        <Avatar name={preview.art} />
      </ChangeButton>
      <input
        id={`seated-${seat}`}
        name="seated"
        value={choices.names[seat] ?? ""}
        placeholder={animal}
        maxlength={GAME_LIMITS.name}
        dir="auto"
        enterkeyhint="done"
        aria-label={t("setup.nameOf", { seat: seat + 1 })}
        {...redrawsOn("input delay:400ms, change")}
      />
    </>
  );
}
