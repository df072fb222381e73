import type { Animal } from "@/game/animals.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "./art.tsx";
import { Chip } from "./chip.tsx";

interface AnimalsProps {
  t: Translator;
  id: string;
  offered: readonly Animal[];
  chosen?: string | null;
}

/**
 * Renders the animals that a newcomer can choose. A live update removes a taken one, and keeps the
 * selection.
 */
export function Animals({ t, id, offered, chosen }: AnimalsProps): Html {
  return (
    <div id={id} class="animals" role="radiogroup" aria-label={t("fields.animal")}>
      {offered.map((animal) => (
        <Chip
          id={`${id}-${animal}`}
          name="animal"
          value={animal}
          chosen={chosen}
          label={t(`animals.${animal}`)}
        >
          <Art name={animal} />
        </Chip>
      ))}
    </div>
  );
}
