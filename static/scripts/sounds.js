// Runs the sound switch. While it is on, each event of the board plays a tune, and a pair also
// vibrates.
import { dataOf, find, onHtmx } from "./page.js";

/** @type {Record<string, number[]>} Each cue's notes, in hertz. */
const TUNES = { flip: [520], match: [660, 880], miss: [260, 200], win: [523, 659, 784, 1047] };

/** The semitones by which each further pair of a run is higher: a major scale. */
const RISES = [0, 2, 4, 5, 7, 9, 11, 12];
const BEAT_SECONDS = 0.11;
const NOTE_SECONDS = 0.25;
const BUZZ_MS = 25;

const toggle = find("#sound");

/** @type {AudioContext | undefined} */
let audio;
let heard = moment();

function moment() {
  const { turn, phase } = dataOf("#board");
  return `${turn} ${phase}`;
}

function isOn() {
  return toggle?.getAttribute("aria-checked") === "true";
}

// Safari lets sound begin only within a press.
function startAudio() {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

/** @param {number[]} notes */
function play(notes) {
  const audio = startAudio();
  for (const [beat, frequency] of notes.entries()) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + beat * BEAT_SECONDS;
    const end = start + NOTE_SECONDS;
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

function playCue() {
  const { cue = "", run = "1" } = dataOf("#game");
  const rise = cue === "match" ? RISES[Math.min(Number(run), RISES.length) - 1] : 0;
  if (cue in TUNES) play(TUNES[cue].map((note) => note * 2 ** (rise / 12)));
  if (cue === "match") navigator.vibrate?.(BUZZ_MS);
}

toggle?.addEventListener("click", () => {
  toggle.setAttribute("aria-checked", String(!isOn()));
  if (isOn()) play(TUNES.match);
  const body = new URLSearchParams({ sound: isOn() ? "on" : "off" });
  // If this is lost, the choice still holds for this page.
  fetch(toggle.dataset.action ?? "", { method: "POST", body, redirect: "manual" }).catch(() => {});
});

addEventListener("click", () => isOn() && startAudio());

onHtmx("after:swap", () => {
  if (isOn() && moment() !== heard) playCue();
  heard = moment();
});
