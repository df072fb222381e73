import type { MediumKind } from "../../decks/deck.ts";
import { busy, Lanes } from "../middleware/lanes.ts";

/** What one instance takes on at once: uploads from an address, and their bytes from everyone. */
export const AT_ONCE = { uploadsPerAddress: 4, bytes: 1024 * 1024 * 1024 };

/** The queues in which heavy work on decks waits, so that it never takes all of the memory. */
export class Workload {
  readonly #uploads = new Lanes(AT_ONCE.uploadsPerAddress);
  readonly #byAddress = new Lanes(1);
  readonly #byWork = new Lanes(1);
  #bytes = 0;

  /** Waits until an address may send one more long body. */
  receive(client: string): Promise<Disposable> {
    return this.#uploads.enter(client);
  }

  /** Counts bytes that are put aside until the result is disposed of, and refuses too many. */
  hold(bytes: number): Disposable {
    if (this.#bytes + bytes > AT_ONCE.bytes) throw busy();
    this.#bytes += bytes;
    return { [Symbol.dispose]: () => void (this.#bytes -= bytes) };
  }

  /** Runs one job of a sort at a time, with addresses taking turns. */
  run<T>(
    sort: MediumKind | "list" | "archive" | "copy" | "print",
    client: string,
    job: () => Promise<T>,
  ): Promise<T> {
    return this.#byAddress.run(`${sort} ${client}`, () => this.#byWork.run(sort, job));
  }
}
