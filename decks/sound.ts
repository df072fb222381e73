import type { IFormat } from "music-metadata";

/** The most seconds and bytes in a sound. */
export const SOUND_LIMITS = { seconds: 30, bytes: 3 * 1024 * 1024 };

/** A sound that browsers play, with the type to serve it as. */
export interface Sound {
  bytes: Uint8Array;
  type: "audio/mpeg" | "audio/mp4" | "audio/ogg" | "audio/wav";
}

/** Why a file makes no card's sound. */
export interface SoundRefusal {
  refused: "not-a-sound" | "sound-too-long" | "sound-too-large" | "damaged";
}

const KINDS: { type: Sound["type"]; start: RegExp; codec: RegExp }[] = [
  { type: "audio/mpeg", start: /^(?:ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/, codec: /Layer 3/ },
  { type: "audio/mp4", start: /^.{4}ftyp(?!hei|avi|m[is]f1)/s, codec: /AAC|mp4a|opus/i },
  { type: "audio/ogg", start: /^OggS/, codec: /Vorbis|Opus/i },
  { type: "audio/wav", start: /^RIFF.{4}WAVE/s, codec: /^PCM|FLOAT|[AU].?LAW|EXTENSIBLE|65534/i },
];

// Encoders pad a sound, so that one of just 30 seconds measures a little more.
const PADDING_SECONDS = 0.5;

/** Checks by its content that a file is a short MP3, M4A, Ogg or WAV with no video. */
export async function cardSound(bytes: Uint8Array): Promise<Sound | SoundRefusal> {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const kind = KINDS.find((kind) => kind.start.test(start));
  if (!kind) return { refused: "not-a-sound" };
  if (bytes.length > SOUND_LIMITS.bytes) return { refused: "sound-too-large" };
  const { duration, hasVideo, ...format } = await formatOf(bytes, kind.type);
  // Of Opus in an MP4, as some browsers record it, only the track names the codec.
  const codec = format.codec ?? format.trackInfo?.[0]?.codecName;
  if (hasVideo || (codec && !kind.codec.test(codec))) return { refused: "not-a-sound" };
  if (!codec || !duration || !(duration > 0)) return { refused: "damaged" };
  if (duration > SOUND_LIMITS.seconds + PADDING_SECONDS) return { refused: "sound-too-long" };
  return { bytes, type: kind.type };
}

async function formatOf(bytes: Uint8Array, mimeType: string): Promise<Partial<IFormat>> {
  const { parseBuffer } = await import("music-metadata");
  return await parseBuffer(bytes, { mimeType }, { duration: true, skipCovers: true })
    .then(({ format }) => format, () => ({}));
}
