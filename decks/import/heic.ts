/** An upright picture with four bytes to a pixel, or why there is none. */
export type Decoded =
  | { width: number; height: number; data: Uint8ClampedArray<ArrayBuffer> }
  | { refused: "too-many-pixels" | "damaged" };

const MOST_MS = 60_000;

/** Decodes a HEIC in a worker, so that games go on meanwhile and its memory is given back. */
export async function decodeHeic(bytes: Uint8Array, mostPixels: number): Promise<Decoded> {
  const worker = new Worker(new URL("./heic_worker.ts", import.meta.url), { type: "module" });
  const { promise, resolve } = Promise.withResolvers<Decoded>();
  const timer = setTimeout(resolve, MOST_MS, { refused: "damaged" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    resolve({ refused: "damaged" });
  };
  worker.postMessage({ bytes: new Uint8Array(bytes), mostPixels });
  const decoded = await promise;
  clearTimeout(timer);
  worker.terminate();
  return decoded;
}
