import type { Animal } from "../../game/animals.ts";
import type { Translator } from "../../locales/locales.ts";
import type { Html } from "../html.ts";
import { Art } from "./art.tsx";
import { Chip } from "./chip.tsx";

interface AnimalsProps {
  t: Translator;
  id: string;
  offered: readonly Animal[];
  chosen?: string | null;
}

/** Draws the animals that a newcomer can be; it is never morphed, so news leaves the choice alone. */
export function Animals({ t, id, offered, chosen }: AnimalsProps): Html {
  return (
    <div id={id} class="animals" role="radiogroup" aria-label={t("fields.animal")} hx-morph-skip="">
      {offered.map((animal) => (
        <Chip name="animal" value={animal} chosen={chosen} label={t(`animals.${animal}`)}>
          <Art name={animal} />
        </Chip>
      ))}
    </div>
  );
}
