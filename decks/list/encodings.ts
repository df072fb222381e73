import { Buffer } from "node:buffer";
import { analyse } from "chardet";
import { CODE_PAGES } from "./code_pages.ts";
import { decoderFor } from "./decoders.ts";
import { oddness } from "./oddness.ts";
import { spreadOver } from "./sampling.ts";

const SAMPLE = 6000;

/** The encoding that a file which is not sound UTF-8 is likeliest in, then any close rivals. */
export function likelyEncodings(bytes: Uint8Array): string[] {
  const telling = tellingLines(bytes);
  const ranked = [...rankedPages(telling), damagedUtf8(telling)].sort((a, b) => a.cost - b.cost);
  const [best] = ranked;
  return ranked
    .filter(({ text }, index) => ranked.findIndex((other) => other.text === text) === index)
    .filter(({ text, cost }) => cost - best.cost < margin(text, best.text))
    .map(({ label }) => label);
}

interface Candidate {
  label: string;
  text: string;
  cost: number;
}

// Lines of plain ASCII are the same in every code page.
function tellingLines(bytes: Uint8Array): Uint8Array {
  const lines = Buffer.from(bytes).toString("latin1").split(/[\r\n]+/)
    .filter((line) => /[\x80-\xff]/.test(line));
  return Buffer.from(spreadOver(lines).join("\n").slice(0, SAMPLE), "latin1");
}

// chardet knows common runs of letters, which tells little in a short list, so it only tips a scale.
function rankedPages(bytes: Uint8Array): Candidate[] {
  const confidence = new Map(analyse(bytes).map((hit) => [hit.name.toLowerCase(), hit.confidence]));
  return CODE_PAGES.map(({ label, alias = label, rarity, alphabets }) => {
    const text = decoderFor(label).decode(bytes);
    const backing = (confidence.get(label) ?? confidence.get(alias) ?? 0) / 15;
    return { label, text, cost: rarity + oddness(text, alphabets) - backing };
  });
}

// One damaged byte in a UTF-8 file should not garble every other accent.
function damagedUtf8(bytes: Uint8Array): Candidate {
  const text = new TextDecoder().decode(bytes);
  const [sound, broken] = [/[\x80-\ufffc]/g, /\ufffd/g].map((kind) =>
    text.match(kind)?.length ?? 0
  );
  return { label: "utf-8", text, cost: sound >= broken ? 2 * sound + 12 * broken : Infinity };
}

// The costs are rough, so the more letters two readings differ in, the wider a lead must be.
function margin(text: string, best: string): number {
  const shared = new Set(best);
  return 4 + 1.5 * Math.sqrt([...text].filter((character) => !shared.has(character)).length);
}
