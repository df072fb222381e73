import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { type Fields, Hidden } from "@/views/parts/form.tsx";

interface SearchProps {
  t: Translator;
  action: string;
  label: string;
  query: string;
  /** The other parameters of the page's address. */
  fields: Fields;
}

/** Renders a search box, which asks for its page again with `q`. */
export function Search({ t, action, label, query, fields }: SearchProps): Html {
  return (
    <form class="inline" role="search" action={action}>
      <Hidden fields={fields} />
      <input
        type="search"
        name="q"
        value={query}
        aria-label={label}
        placeholder={label}
        dir="auto"
      />
      <button type="submit" class="button">{t("decks.search")}</button>
    </form>
  );
}
