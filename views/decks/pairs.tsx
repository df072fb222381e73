import { backOf } from "@/decks/dealing.ts";
import type { Deck, DeckPair, Side, SideName } from "@/decks/deck.ts";
import { wordFields } from "@/decks/library.ts";
import { searchFor } from "@/lib/search.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { faceName } from "@/views/parts/face.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { isolated } from "@/views/parts/text.ts";
import type { DeckProps } from "./props.ts";
import { Search } from "./search.tsx";

interface ListProps extends DeckProps {
  mine: boolean;
  page?: number;
  query?: string;
}

const PAGE = 100;

// A shorter list is taken in at a glance.
const MIN_SEARCHED = 20;

/**
 * Renders one page of the deck's pairs that match a query, each with the way to change it if the
 * deck is the viewer's.
 */
export function PairList(props: ListProps): Html | null {
  const { viewer: { t }, deck, mine, query = "" } = props;
  const removal = mine && !query && deck.notice?.about === "removal" ? deck.notice : undefined;
  if (deck.pairs.length === 0 && !removal) return null;
  const found = query ? matching(deck, query) : deck.pairs;
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.max(1, Math.min(props.page ?? 1, pages));
  const shown = found.slice((page - 1) * PAGE, page * PAGE);
  const pictured = shown.some(({ front, back }) => front.picture || back?.picture);
  const rows = shown.map((pair) => (
    <li id={`pair-${pair.id}`} data-pair={pair.id}>
      <BothSides {...props} pair={pair} />
      {mine && <EditLink {...props} pair={pair} />}
    </li>
  ));
  if (removal && Math.min(pageOf(removal.place), pages) === page) {
    rows.splice(removal.place - (page - 1) * PAGE, 0, <Undo {...props} pair={removal.pair} />);
  }
  return (
    <Panel id="pairs" title={t("figures.pairs")} art="books">
      {(query || deck.pairs.length >= MIN_SEARCHED) && (
        <Search
          t={t}
          action={to.deckPanel(deck.id, "pairs")}
          label={t("decks.findPair")}
          query={query}
          fields={wordFields(deck)}
        />
      )}
      {rows.length > 0
        ? <ol class={pictured ? "pair-list photos" : "pair-list"}>{rows}</ol>
        : <p class="quiet">{t("decks.noMatch", { query: isolated(query) })}</p>}
      {pages > 1 && <Pages {...props} page={page} pages={pages} />}
    </Panel>
  );
}

/** Returns the address of the pair at some place in a deck's list, on whichever page that is. */
export function placeInDeck({ id, pairs }: Deck, place: number): string {
  const page = pageOf(place);
  return to.deckPanel(id, `pair-${pairs[place].id}`, { page: page > 1 && page });
}

/** Renders a pair's sides as small cards; twins take one. */
export function BothSides({ pair, ...props }: DeckProps & { pair: DeckPair }): Html {
  const back = backOf(props.deck, pair);
  const texts = [pair.front.text, back.text];
  return (
    <div class="pair-row">
      <SmallSide {...props} at="front" side={pair.front} texts={texts} />
      {back === pair.front
        ? <Twin {...props} side={back} />
        : <SmallSide {...props} at="back" side={back} texts={texts} />}
    </div>
  );
}

function pageOf(place: number): number {
  return Math.floor(place / PAGE) + 1;
}

function matching({ pairs }: Deck, query: string): DeckPair[] {
  const matches = searchFor(query);
  return pairs.filter(({ front, back }) =>
    [front.text, front.name, back?.text, back?.name].some((text) => text && matches(text))
  );
}

function Undo({ viewer: { t }, deck, pair }: DeckProps & { pair: DeckPair }): Html {
  return (
    <li class="removed">
      {t("decks.removed")}
      <PostButton action={to.pairRestoration(deck.id, pair.id)}>{t("decks.undo")}</PostButton>
    </li>
  );
}

function SmallSide(props: DeckProps & { at: SideName; side: Side; texts: Side["text"][] }): Html {
  const { viewer: { t }, deck: { id, languages }, at, side: { text, picture, name, sound } } =
    props;
  const called = picture && faceName({ picture, text: name }, id, t);
  const isWritten = props.texts.some((text) => text?.toLowerCase() === called?.toLowerCase());
  const alt = called && isWritten ? t("decks.picture", { name: called }) : called;
  return (
    <div class={`small-side ${at}`}>
      {picture && (
        <img class="own-picture" src={to.deckPicture(id, picture)} alt={alt} loading="lazy" />
      )}
      {text && <bdi lang={languages[at]}>{text}</bdi>}
      {sound && (
        <a
          class="listen"
          href={to.deckSound(id, sound)}
          aria-label={t("decks.listen", { name: text ?? name ?? sound })}
        >
        </a>
      )}
    </div>
  );
}

function Twin({ viewer: { t }, side: { name, text } }: DeckProps & { side: Side }): Html {
  return (
    <div class="small-side twin">
      <small>{t("decks.twice")}</small>
      {!text && name && <small>{t("decks.readAloud", { name: isolated(name) })}</small>}
    </div>
  );
}

function EditLink({ viewer: { t }, deck, pair }: DeckProps & { pair: DeckPair }): Html {
  const name = faceName({ ...pair.front, text: pair.front.text ?? pair.front.name }, deck.id, t);
  return (
    <a class="edit" href={to.pair(deck.id, pair.id)} aria-label={t("decks.change", { name })}>
      <Art name="pencil" />
    </a>
  );
}

function Pages(
  { viewer: { t }, deck, query, page, pages }: ListProps & { page: number; pages: number },
): Html {
  const link = (number: number) => (
    <a
      class="button"
      href={to.deckPanel(deck.id, "pairs", { ...wordFields(deck), q: query, page: number })}
      aria-current={number === page ? "page" : undefined}
    >
      {number}
    </a>
  );
  return (
    <nav class="actions pages" aria-label={t("decks.pages")}>
      {Array.from({ length: pages }, (_, at) => link(at + 1))}
    </nav>
  );
}
