// Plays or says each card as it turns, and again at a press on it, and calls out the turn.
import { closestTo, dataOf, onHtmx } from "./page.js";
import { hush, say, voiceFor } from "./speech.js";

const AUDIBLE = ":is([data-audio], [data-say])";

const { sounds, listening } = dataOf("#game");
const page = document.documentElement.classList;
const player = new Audio();

/** @type {Map<string, string>} Each sound in memory, by its address. */
const fetched = new Map();
let heard = new Set(openCards().keys());
let round = 0;
let called = "";
let saying = Promise.resolve();

// All sounds are preloaded in sorted order, so that no request reveals which card was turned.
async function fetchSounds() {
  for (const address of await (await fetch(sounds ?? "")).json()) {
    const answer = await fetch(address);
    if (answer.ok) fetched.set(address, URL.createObjectURL(await answer.blob()));
  }
}

/** Returns this turn's cards that can be heard, each under a key that no other turn gives it. */
function openCards() {
  const { phase, turn } = dataOf("#board");
  const open = phase === "second" || phase === "pause" ? "[data-state=up]" : ".taken";
  const cards = document.querySelectorAll(`#board ${AUDIBLE}${open}`);
  return new Map([...cards].map((card) => {
    const data = { .../** @type {HTMLElement} */ (card).dataset };
    return [`${turn} ${data.card}`, data];
  }));
}

/** @param {string} address */
function play(address) {
  return new Promise((resolve, reject) => {
    player.src = fetched.get(address) ?? address;
    player.onended = resolve;
    player.play().catch((error) => error.name === "AbortError" || reject(error));
  });
}

/**
 * Plays a card's sound or says its text; where that fails, such cards show their text from now on.
 * @param {DOMStringMap} card
 */
async function voice({ audio, say: language, face = "" }) {
  const speak = () => language ? say(face, language) : Promise.reject();
  if (audio) await play(audio).catch(speak).catch(() => page.remove("plays"));
  else await speak().catch(() => page.remove("speaks"));
}

/** @param {DOMStringMap[]} cards */
async function voiceInTurn(cards) {
  const own = ++round;
  player.pause();
  hush();
  for (const card of cards) if (own === round) await voice(card);
}

// An announcement waits until the cards have been spoken, and is interrupted by the next card.
function callOut() {
  const [{ call = "" }, { lang }, own] = [dataOf("#game"), document.documentElement, round];
  if (call === called || !voiceFor(lang)) return;
  called = call;
  if (call) saying.then(() => own === round && say(call, lang)).catch(() => {});
}

function lookForVoice() {
  callOut();
  page.toggle("speaks", listening !== undefined && voiceFor(listening) !== undefined);
}

onHtmx("after:swap", () => {
  const open = openCards();
  const turned = [...open].filter(([key]) => !heard.has(key)).map(([, card]) => card);
  heard = new Set(open.keys());
  if (turned.length > 0) saying = voiceInTurn(turned);
  callOut();
});

addEventListener("click", (press) => {
  // Safari lets an element play later only if it was first loaded within a press.
  if (!player.src) player.load();
  const card = closestTo(press, `#board ${AUDIBLE}`);
  // Open cards are skipped: a press on one is a pick, which plays it anyway.
  if (!card || press.defaultPrevented || card.dataset.state === "open") return;
  saying = voiceInTurn([card.dataset]);
  // In a pause the press may also be the next turn's first pick.
  if (dataOf("#board").phase === "pause") return;
  press.preventDefault();
  press.stopPropagation();
}, { capture: true });

page.toggle("plays", listening !== undefined);
lookForVoice();
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", lookForVoice);
// A sound that was not preloaded is fetched when it is played.
if (sounds) fetchSounds().catch(() => {});
