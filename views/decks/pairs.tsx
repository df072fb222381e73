import { backOf } from "@/decks/dealing.ts";
import type { Deck, DeckPair, Side, SideName } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { faceName } from "@/views/parts/face.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import type { DeckProps } from "./props.ts";

const PAGE = 100;

/** Renders one page of a deck's pairs, each with the way to change it if the deck is the viewer's. */
export function PairList(props: DeckProps & { mine: boolean; page?: number }): Html | null {
  const { viewer: { t }, deck, mine } = props;
  const pages = Math.ceil(deck.pairs.length / PAGE);
  if (pages === 0) return null;
  const page = Math.max(1, Math.min(props.page ?? 1, pages));
  const shown = deck.pairs.slice((page - 1) * PAGE, page * PAGE);
  const pictured = shown.some(({ front, back }) => front.picture || back?.picture);
  return (
    <Panel id="pairs" title={t("figures.pairs")} art="books">
      <ol class={pictured ? "pair-list photos" : "pair-list"}>
        {shown.map((pair) => (
          <li id={`pair-${pair.id}`} data-pair={pair.id}>
            <BothSides {...props} pair={pair} />
            {mine && <EditLink {...props} pair={pair} />}
          </li>
        ))}
      </ol>
      {pages > 1 && <Pages {...props} page={page} pages={pages} />}
    </Panel>
  );
}

/** Returns the address of the pair at some place in a deck's list, on whichever page that is. */
export function placeInDeck({ id, pairs }: Deck, place: number): string {
  const page = Math.floor(place / PAGE) + 1;
  return to.deckPanel(id, `pair-${pairs[place].id}`, { page: page > 1 && page });
}

/** Renders a pair's sides as small cards; twins take one. */
export function BothSides({ pair, ...props }: DeckProps & { pair: DeckPair }): Html {
  const back = backOf(props.deck, pair);
  const texts = [pair.front.text, back.text];
  return (
    <>
      <SmallSide {...props} at="front" side={pair.front} texts={texts} />
      {back === pair.front
        ? <Twin {...props} side={back} />
        : <SmallSide {...props} at="back" side={back} texts={texts} />}
    </>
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
      {!text && name && <bdi>{name}</bdi>}
      <small>{t("decks.twice")}</small>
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
  { viewer: { t }, deck, page, pages }: DeckProps & { page: number; pages: number },
): Html {
  const link = (number: number) => (
    <a
      class="button"
      href={to.deckPanel(deck.id, "pairs", { words: deck.words, page: number })}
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
