import type { Row } from "@/scripts/bench/report.ts";
import { uploading } from "@/scripts/bench/uploading.ts";
import { archiveOf, formOf, HEAVIEST_LISTS, MIB, noise } from "@/tests/support/heavy.ts";

/** Measures what the heaviest lists, documents and archives cost the other players. */
export function imports(): Promise<Row[]> {
  const sounds = () => Array.from({ length: 31 }, () => noise(3 * MIB));
  return uploading({
    ...HEAVIEST_LISTS,
    "An archive of nearly 100 MiB, with 31 sounds": () =>
      formOf("file", archiveOf("sound", sounds())),
  });
}
