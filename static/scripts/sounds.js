// Plays a short tune for what has just happened on the board.
import { dataOf, onHtmx } from "./page.js";

/** @type {Record<string, number[]>} Each cue's notes, in hertz. */
const TUNES = { flip: [520], match: [660, 880], miss: [260, 200], win: [523, 659, 784, 1047] };
const BEAT_SECONDS = 0.11;
const NOTE_SECONDS = 0.25;

/** @type {AudioContext | undefined} */
let audio;
let heard = moment();

function moment() {
  const { turn, phase } = dataOf("#board");
  return `${turn} ${phase}`;
}

/**
 * @param {number} frequency
 * @param {number} beat
 */
function playNote(frequency, beat) {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio);
  const start = audio.currentTime + beat * BEAT_SECONDS;
  volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}

onHtmx("after:swap", () => {
  if (moment() !== heard) TUNES[dataOf("#game").cue ?? ""]?.forEach(playNote);
  heard = moment();
});
