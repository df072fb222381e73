import { SingleFlight } from "@/lib/single_flight.ts";

// A count reads all of a KV database, so it is repeated only when this share of the limit has been
// added since, or after this time if the limit seems to be reached.
const RECOUNT = { share: 1 / 50, whenFullMs: 10_000 };

/** An address on a day. */
export interface Sender {
  client: string;
  day: string;
}

/** This instance's count of the bytes that are stored: in all, and from each address today. */
export class Usage {
  readonly #measure: () => Promise<number>;
  readonly #sent = new Map<string, number>();
  readonly #recounts = new SingleFlight<void>();
  #day = "";
  // Until it has been measured the store counts as full, which makes the first refresh measure it.
  #counted = { bytes: Infinity, at: -Infinity };
  #addedSince = 0;

  /** `measure` returns the bytes that the store holds. */
  constructor(measure: () => Promise<number>) {
    this.#measure = measure;
  }

  /** The bytes of the last count, and those that this instance has added since. */
  get inAll(): number {
    return this.#counted.bytes + this.#addedSince;
  }

  /** Measures the store again, if the last count is too old to tell whether more bytes fit a limit. */
  refresh(now: number, more: number, limit: number): Promise<void> {
    const isOld = () =>
      this.inAll + more > limit
        ? Math.abs(now - this.#counted.at) >= RECOUNT.whenFullMs
        : this.#addedSince + more > limit * RECOUNT.share;
    return this.#recounts.join("", async () => {
      if (!isOld()) return;
      const included = this.#addedSince;
      this.#counted = { bytes: await this.#measure(), at: now };
      this.#addedSince -= included;
    });
  }

  sentBy({ client, day }: Sender): number {
    if (day !== this.#day) this.#sent.clear();
    this.#day = day;
    return this.#sent.get(client) ?? 0;
  }

  add(sender: Sender, bytes: number): void {
    this.#sent.set(sender.client, this.sentBy(sender) + bytes);
    this.#addedSince += bytes;
  }
}
