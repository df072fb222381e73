import type { Animal } from "../../game/animals.ts";
import type { Translator } from "../../locales/locales.ts";
import type { Html } from "../html.ts";
import { Art } from "./art.tsx";

/** Draws one animal among those that a newcomer can choose to be. */
export function AnimalChip(
  { t, animal, chosen }: { t: Translator; animal: Animal; chosen: boolean },
): Html {
  return (
    <label class="chip">
      <input
        type="radio"
        name="animal"
        value={animal}
        checked={chosen}
        aria-label={t(`animals.${animal}`)}
      />
      <span>
        <Art name={animal} />
      </span>
    </label>
  );
}
