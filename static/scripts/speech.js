// Says a text in the device's own voice for its language.

// Apple's devices list these jokes and caricatures among their voices, some of them first.
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;
const NOVELTY_IDS = /eloquence|speech\.synthesis\.voice\.[A-Z](?!lex)/;

const BLANK = /[_＿](\s?[_＿])*|\.{3,}|…/g;

// As in "warten auf (+ Akk.)", "(v.) run", "犬（名詞）" and "mit + Dat.", but not in "2(x + 3)".
const NOTES = [
  /\s[([][^)\]\d]+[)\]]/g,
  /^[([][^)\]]+\.[)\]]/,
  /（[^）]*）/g,
  /\s\+ ?\p{L}{3,}\.$/u,
];

/**
 * Returns the device's best voice for a language, if it has one: a serious one, of the region that
 * the tag names or else of the language's usual region, and that needs no network.
 * @param {string} language
 */
export function voiceFor(language) {
  const wanted = new Intl.Locale(language).maximize();
  // Some languages have two codes, such as `iw` and `he`.
  const codes = [wanted.language, language.split("-")[0]];
  /** @param {SpeechSynthesisVoice} voice */
  const partsOf = (voice) => voice.lang.split(/[-_]/);
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    (NOVELTIES.test(voice.name) || NOVELTY_IDS.test(voice.voiceURI) ? 0 : 4) +
    (partsOf(voice).some((part, at) => at > 0 && part.toUpperCase() === wanted.region) ? 2 : 0) +
    Number(voice.localService);
  return globalThis.speechSynthesis?.getVoices()
    .filter((voice) => codes.includes(partsOf(voice)[0].toLowerCase()))
    .sort((one, other) => rank(other) - rank(one))[0];
}

/**
 * Returns a text without its grammar notes, and with a comma, for a pause, at each blank within it.
 * @param {string} text
 */
function speakable(text) {
  const words = NOTES.reduce((rest, note) => rest.replace(note, ""), text).trim() || text;
  const parts = words.replace(BLANK, "_").split("_").map((part) => part.trim());
  return parts.filter((part) => /[^.?!。]/.test(part)).join(", ");
}

/**
 * Says a text, and fails if the device cannot.
 * @param {string} text
 * @param {string} language
 * @returns {Promise<unknown>}
 */
export function say(text, language) {
  return new Promise((resolve, reject) => {
    const voice = voiceFor(language);
    if (!voice) return reject(new Error(`There is no voice for ${language}`));
    const utterance = Object.assign(new SpeechSynthesisUtterance(speakable(text)), {
      lang: language,
      voice,
    });
    utterance.onend = resolve;
    utterance.onerror = ({ error }) =>
      (/canceled|interrupted/.test(error) ? resolve : reject)(error);
    speechSynthesis.speak(utterance);
  });
}

/** Stops what is being said. */
export function hush() {
  globalThis.speechSynthesis?.cancel();
}

// Safari speaks later only if it was first asked to within a press.
addEventListener("click", () => {
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}, { once: true, capture: true });
