// Turns a recording into WAV, the one format that every browser plays.

const RATE = 22_050;
const HEADER_BYTES = 44;

/**
 * Converts the start of whatever this browser has recorded to one channel of 16 bits.
 * @param {Blob} recording
 * @param {number} mostSeconds
 */
export async function wavOf(recording, mostSeconds) {
  const decoder = new OfflineAudioContext(1, 1, RATE);
  const sound = await decoder.decodeAudioData(await recording.arrayBuffer());
  const samples = sound.getChannelData(0).subarray(0, mostSeconds * RATE);
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
  return new Blob([headerFor(whole.byteLength), whole], { type: "audio/wav" });
}

/** @param {number} bytes */
function headerFor(bytes) {
  const header = new TextEncoder().encode("RIFF....WAVEfmt ....................data....");
  const view = new DataView(header.buffer);
  const words = { 4: HEADER_BYTES - 8 + bytes, 16: 16, 24: RATE, 28: RATE * 2, 40: bytes };
  // Plain samples, one channel, two bytes a frame, sixteen bits.
  const halves = { 20: 1, 22: 1, 32: 2, 34: 16 };
  for (const [at, value] of Object.entries(words)) view.setUint32(Number(at), value, true);
  for (const [at, value] of Object.entries(halves)) view.setUint16(Number(at), value, true);
  return header;
}
