import { randomBytes } from "node:crypto";
import type { Row } from "@/scripts/bench/report.ts";
import { uploading } from "@/scripts/bench/uploading.ts";
import { archiveOf, formOf } from "@/tests/support/heavy.ts";

/** Measures what uploads of nearly 100 MiB of pictures cost the other players. */
export function uploads(): Promise<Row[]> {
  return uploading({
    "Four JPEGs of 24 MiB": async () => formOf("pictures", ...await noisy(4, 4330)),
    "The same in an archive": async () =>
      formOf("file", archiveOf("picture", await noisy(4, 4200))),
    "200 JPEGs of 490 KiB": async () => formOf("pictures", ...await noisy(200, 610)),
  });
}

async function noisy(count: number, side: number): Promise<Uint8Array[]> {
  const { default: sharp } = await import("sharp");
  const raw = { width: side, height: side, channels: 3 } as const;
  const jpeg = () =>
    sharp(randomBytes(side * side * 3), { raw }).jpeg({ quality: 99, optimiseCoding: true })
      .toBuffer();
  return await Array.fromAsync({ length: count }, jpeg);
}
