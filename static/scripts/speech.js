// Says a text in the device's own voice for its language.

// Apple's devices list these jokes and caricatures among their voices, some of them first.
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;
const NOVELTY_IDS = /eloquence|speech\.synthesis\.voice\.[A-Z](?!lex)/;

const BLANK = /_{2,}|\.{3,}|…/g;
const NOTE = /[(\[（][^()[\]（）]*\p{L}[^()[\]（）]*[)\]）]/gu;

/**
 * Returns the device's best voice for a language, if it has one: a serious one, of the region that
 * the tag names or else of the language's usual region, and that needs no network.
 * @param {string} language
 */
export function voiceFor(language) {
  const wanted = new Intl.Locale(language).maximize();
  /** @param {SpeechSynthesisVoice} voice */
  const partsOf = (voice) => voice.lang.split(/[-_]/);
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    (NOVELTIES.test(voice.name) || NOVELTY_IDS.test(voice.voiceURI) ? 0 : 4) +
    (partsOf(voice).some((part, at) => at > 0 && part.toUpperCase() === wanted.region) ? 2 : 0) +
    Number(voice.localService);
  return globalThis.speechSynthesis?.getVoices()
    .filter((voice) => partsOf(voice)[0].toLowerCase() === wanted.language)
    .sort((one, other) => rank(other) - rank(one))[0];
}

/**
 * Returns a text without its notes in brackets, and with a short pause in place of each blank.
 * @param {string} text
 */
function forTheEar(text) {
  const words = text.replace(NOTE, " ").trim() || text;
  return words.replace(BLANK, ",").replace(/\s+/g, " ").replace(
    / (?=[,.?!])|^, ?|,(?=[.?!]?$)/g,
    "",
  ).trim();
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
    const utterance = Object.assign(new SpeechSynthesisUtterance(forTheEar(text)), {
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
