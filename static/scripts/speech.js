// Says a text in the device's own voice for its language.

/**
 * Returns the device's best voice for a language, if it has one.
 * @param {string} language
 */
export function voiceFor(language) {
  const wanted = language.toLowerCase();
  /** @param {SpeechSynthesisVoice} voice */
  const tagOf = (voice) => voice.lang.toLowerCase().replace("_", "-");
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) => (tagOf(voice) === wanted ? 2 : 0) + Number(voice.localService);
  return globalThis.speechSynthesis?.getVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => rank(other) - rank(one))[0];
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
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: language, voice });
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
