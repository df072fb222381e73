import { DECK_LIMITS, type DeckLabel } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Form } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { isolated } from "@/views/parts/text.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { Cover } from "./cover.tsx";
import { Search } from "./search.tsx";

interface ShelfProps {
  viewer: Viewer;
  /** The decks that match the query, in the order to show them. */
  decks: DeckLabel[];
  /** How many decks the player has in all. */
  held: number;
  query: string;
  /** Whether the latest come first. */
  latest: boolean;
  typed?: URLSearchParams;
  problem?: Problem;
}

/** Renders a player's own decks by their covers, with the ways to find one and to combine several. */
export function ShelfPage(props: ShelfProps): Html {
  const { viewer, decks, held, query, problem } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} sheet="teaching" title={t("me.decks")}>
      <div class="shelf broad">
        <Alert problem={problem} />
        <div class="actions apart">
          <h1>{t("me.decks")}</h1>
          <div class="actions">
            <a class="button" href={to.library}>{t("library.title")}</a>
            <a class="button primary" href={to.newDeck}>{t("decks.make")}</a>
          </div>
        </div>
        {held > 1 && <Finding {...props} />}
        {decks.length > 0 ? <Decks {...props} /> : (
          <p class="quiet">
            {held > 0 ? t("decks.noMatch", { query: isolated(query) }) : t("decks.lead")}
          </p>
        )}
      </div>
    </Page>
  );
}

function Finding({ viewer: { t }, query, latest }: ShelfProps): Html {
  const link = (order?: "latest") => (
    <a
      href={to.myDecks({ q: query, order })}
      aria-current={latest === (order === "latest") ? "true" : undefined}
    >
      {t(order ? "shelf.latest" : "shelf.byTitle")}
    </a>
  );
  const fields = { order: latest ? "latest" : undefined };
  return (
    <div class="actions apart">
      <Search t={t} action={to.myDecks()} label={t("shelf.find")} query={query} fields={fields} />
      <p class="links">{link()}{link("latest")}</p>
    </div>
  );
}

function Decks(props: ShelfProps): Html {
  const { viewer: { t, idempotencyKey }, decks, query, latest, typed, problem } = props;
  const chosen = new Set(typed?.getAll("deck"));
  const items = decks.map(({ id, title, pairs, cover }) => (
    <li data-deck={id}>
      <a href={to.deck(id)}>
        <Cover id={id} cover={cover} />
        <bdi>{title}</bdi>
        <small>{t("game.pairs", { count: pairs })}</small>
      </a>
      {decks.length > 1 && (
        <label>
          <input
            type="checkbox"
            name="deck"
            value={id}
            checked={chosen.has(id)}
            aria-label={t("shelf.choose", { title })}
          />
        </label>
      )}
    </li>
  ));
  return (
    <Form
      class="stacked-form"
      action={to.myDecks({ q: query, order: latest && "latest" })}
      idempotencyKey={idempotencyKey()}
    >
      <ul>{items}</ul>
      {decks.length > 1 && (
        <div class="panel chooser">
          <Input
            name="title"
            label={t("shelf.newTitle")}
            value={typed?.get("title")}
            most={DECK_LIMITS.title}
            problem={problem}
          />
          <button type="submit" class="button primary">{t("shelf.combine")}</button>
        </div>
      )}
    </Form>
  );
}
