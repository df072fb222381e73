import { coverOf, pairsOf } from "@/decks/dealing.ts";
import type { Deck } from "@/decks/deck.ts";
import { wordFields } from "@/decks/library.ts";
import { buttonFields } from "@/features/games/setup/fields.ts";
import { addressOf, isLearnable } from "@/features/learning/planning.ts";
import { distinctPairs } from "@/game/deal.ts";
import { presetOf } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { type Fields, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Cover } from "./cover.tsx";
import type { DeckProps } from "./props.ts";

interface HeadProps extends DeckProps {
  alone?: boolean;
  /** The fields of a Gentle game, which Play then deals in place of one with scores. */
  gentle?: Fields;
  /** Further links. */
  children: Child;
}

/** Renders the page that a deck's link leads to, where one press starts a game. */
export function PlayDeckPage({ viewer, deck }: DeckProps): Html {
  return (
    <Page viewer={viewer} sheet="teaching" title={deck.title}>
      <DeckHead viewer={viewer} deck={deck} alone>
        {!viewer.frame && <a href={to.deck(deck.id, wordFields(deck))}>{viewer.t("decks.see")}</a>}
      </DeckHead>
    </Page>
  );
}

/** Renders a deck's cards, title and size, what a game deals of it, and the ways to play it. */
export function DeckHead(props: HeadProps): Html {
  const { viewer: { t, idempotencyKey, frame }, deck, alone, gentle, children } = props;
  const fields = gentle ??
    { mode: "custom", deck: deck.id, ...wordFields(deck), pause: pauseFor(deck) };
  const count = deck.pairs.length;
  const most = Number(gentle?.pairs ?? presetOf(gentle ? "gentle" : "custom").pairs);
  const dealt = distinctPairs(pairsOf(deck), most).length;
  const size = t(dealt < count ? "decks.dealsSome" : "game.pairs", { count, dealt });
  const lead = dealt < 2 ? t("decks.tooSmall") : size;
  return (
    <div class="deck-head">
      <Banner
        tint="mint"
        picture={<Cover id={deck.id} cover={coverOf(deck)} />}
        title={deck.title}
        {...{ lead, alone }}
      >
        {dealt >= 2 && (
          <PostButton
            action={frame ? to.embeddedDeck(deck.id) : to.games}
            fields={buttonFields(fields)}
            idempotencyKey={idempotencyKey()}
            class="button primary large wide"
          >
            {gentle ? t("home.playMode", { mode: t("modes.gentle.name") }) : t("site.play")}
          </PostButton>
        )}
        {!frame && !gentle && isLearnable(deck) && (
          <a class="button wide" href={to.learn(addressOf(deck))}>{t("learn.learn")}</a>
        )}
        <p class="links">
          {dealt >= 2 && !frame && <a href={to.setup(fields)}>{t("home.options")}</a>}
          {children}
        </p>
      </Banner>
    </div>
  );
}

// Words and sounds take longer to take in than pictures.
function pauseFor({ pairs, matchCaptions }: Deck): string {
  const isSlow = pairs.some(({ front, back }) => front.text || front.sound || back);
  return isSlow || matchCaptions ? "2" : "1";
}
