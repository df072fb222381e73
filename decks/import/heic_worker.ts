import decode from "heic-decode";
import type { Decoded } from "./heic.ts";

const worker = self as unknown as Worker;

// The decoder prints its complaints, which would spoil the server's log.
console.log = console.error = console.warn = () => {};

worker.onmessage = async ({ data: { bytes, mostPixels } }) => {
  const result = await decoded(bytes, mostPixels).catch((): Decoded => ({ refused: "damaged" }));
  worker.postMessage(result, "data" in result ? [result.data.buffer] : []);
};

async function decoded(buffer: Uint8Array, mostPixels: number): Promise<Decoded> {
  const [first] = await decode.all({ buffer });
  if (first.width * first.height > mostPixels) return { refused: "too-many-pixels" };
  return await first.decode();
}
