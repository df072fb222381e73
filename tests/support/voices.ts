/** Gives a page, whose Chromium has none, voices that only note in `heard` what they are to say. */
export function withVoices(languages) {
  globalThis.heard = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speak = ({ text, voice, onend }) => text && (heard.push(`${voice.lang} ${text}`), onend());
  const getVoices = () => languages.map((lang) => ({ lang, localService: true }));
  Object.defineProperty(globalThis, "speechSynthesis", {
    value: { speak, getVoices, cancel() {} },
  });
}
