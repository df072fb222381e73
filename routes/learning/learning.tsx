import { Hono } from "hono";
import { isArtDeck } from "@/decks/art.ts";
import type { Deck } from "@/decks/deck.ts";
import { keepGivenDeck } from "@/features/classes/class_jobs.ts";
import { classesOf, giveDeck } from "@/features/classes/class_records.ts";
import { renewDeck } from "@/features/decks/records.ts";
import { newGame } from "@/features/games/new_game.ts";
import { readGame, storeGame } from "@/features/games/records.ts";
import { type DeckAddress, LEARNING_LIMITS } from "@/features/learning/learning.ts";
import { forgetDeck } from "@/features/learning/personal_data.ts";
import { addressOf, inStepWith, isLearnable } from "@/features/learning/planning.ts";
import { keepLearntDeck, readLearning } from "@/features/learning/records.ts";
import { dealRound, memoryPlan, type RoundRequest } from "@/features/learning/rounds.ts";
import { isDecided } from "@/game/table.ts";
import { seeOther } from "@/routes/answers.ts";
import { ownClass } from "@/routes/classes/access.ts";
import { readClassId } from "@/routes/classes/assignment_form.ts";
import { visibleDeck } from "@/routes/decks/access.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn, readOptionalNumber, readSwitch } from "@/routes/fields.ts";
import { readSetup } from "@/routes/games/setup/form.ts";
import { idFor } from "@/routes/idempotency.ts";
import { form } from "@/routes/middleware/form.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { found, Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { LearnPage } from "@/views/learning/learn.tsx";
import { MyLearningPage } from "@/views/learning/mine.tsx";
import { enrolLearner, learnerOf, learntDecks } from "./learner.ts";

/** The decks that are being learnt, and for each its page, its rounds, and giving it to a class. */
export const learning: Hono<Env> = new Hono<Env>();

learning.get("/", async (c) => {
  return c.html(<MyLearningPage viewer={c.get("viewer")} learnt={await learntDecks(c)} />);
});

learning.get("/:id", async (c) => {
  const { deps: { store, clock }, viewer, player, member } = c.var;
  const deck = await learnableDeck(c);
  const stored = await readLearning(store, learnerOf(c), addressOf(deck));
  const latest = stored?.round ? await readGame(store, stored.round) : undefined;
  const classes = member ? [] : await classesOf(store, player);
  const about = {
    learning: inStepWith(deck, stored),
    begun: !!stored,
    midRound: !!latest && !isDecided(latest),
  };
  return c.html(
    <LearnPage
      {...{ viewer, deck, classes, ...about }}
      now={clock.now()}
      ownClass={member?.class}
    />,
  );
});

learning.post("/:id", form(readRoundForm), limitCreation("starts"), async (c) => {
  const { store, random } = c.get("deps");
  const deck = await learnableDeck(c);
  const learner = await enrolLearner(c);
  await renewDeck(store, deck);
  const game = await dealRound(store, deck, { ...c.req.valid("form"), learner }, random);
  if (game === "full") throw tooManyLearnt();
  if (!game) await keepLearntDeck(store, deck.id);
  return seeOther(c, game ? to.game(game.id) : to.learn(addressOf(deck)));
});

learning.post("/:id/games", form(() => ({})), limitCreation("starts"), async (c) => {
  const { store, clock, random } = c.get("deps");
  const deck = await learnableDeck(c);
  const stored = await readLearning(store, learnerOf(c), addressOf(deck));
  const plan = stored && memoryPlan(deck, stored, await enrol(c));
  if (!plan) throw new Refusal(422, "problems.nothingLearnt");
  const game = {
    ...newGame(plan, clock.now(), random),
    id: idFor(c, `memory ${plan.host} ${deck.id}`, 20),
  };
  await storeGame(store, game);
  return seeOther(c, to.game(game.id));
});

learning.post("/:id/classes", form(readGiving), limitCreation("decks"), async (c) => {
  const [{ store }, { given, class: id }] = [c.get("deps"), c.req.valid("form")];
  const schoolClass = await ownClass(c, found(id));
  const deck = given ? addressOf(await learnableDeck(c)) : await addressIn(c);
  if (await giveDeck(store, schoolClass.id, deck, given) === "full") throw tooManyLearnt();
  if (given) await keepGivenDeck(store, deck.id);
  return seeOther(c, to.schoolClass(schoolClass.id));
});

learning.post("/:id/deletion", form(() => ({})), async (c) => {
  const [learner, deck] = [learnerOf(c), await addressIn(c)];
  if (learner) await forgetDeck(c.get("deps").store, learner, deck);
  return seeOther(c, to.learning);
});

function tooManyLearnt(): Refusal {
  return new Refusal(413, (t) => t("problems.tooManyLearnt", { most: LEARNING_LIMITS.decks }));
}

// An own deck need not exist any more.
async function addressIn(c: Ctx): Promise<DeckAddress> {
  return isArtDeck(idIn(c)) ? addressOf(await visibleDeck(c)) : { id: idIn(c) };
}

async function learnableDeck(c: Ctx): Promise<Deck> {
  const deck = await visibleDeck(c);
  if (isLearnable(deck)) return deck;
  throw new Refusal(422, "problems.notLearnable");
}

function readRoundForm(fields: URLSearchParams): Omit<RoundRequest, "learner"> {
  const offset = readOptionalNumber(fields.get("offset"));
  return {
    more: readSwitch(fields.get("more"), "more"),
    unseen: readSwitch(fields.get("unseen"), "unseen"),
    offset: offset && (offset % (24 * 60) || 0),
    pause:
      readSetup(new URLSearchParams({ mode: "custom", pause: fields.get("pause") ?? "" })).choices
        .pause,
  };
}

function readGiving(fields: URLSearchParams): { class?: string; given: boolean } {
  return { class: readClassId(fields), given: readSwitch(fields.get("given"), "given") ?? true };
}
