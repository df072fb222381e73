/**
 * Gives a page, whose Chromium has none, voices that only note in `heard` what they are to say. Each
 * is a language's tag, and then any name.
 */
export function withVoices(languages) {
  globalThis.heard = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speak = ({ text, voice, onend }) => text && (heard.push(`${voice.label} ${text}`), onend());
  const getVoices = () =>
    languages.map((label) => {
      const [lang, ...name] = label.split(" ");
      return { label, lang, name: name.join(" "), voiceURI: name.join(" "), localService: true };
    });
  Object.defineProperty(globalThis, "speechSynthesis", {
    value: { speak, getVoices, cancel() {} },
  });
}
