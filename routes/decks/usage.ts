import { SingleFlight } from "@/lib/single_flight.ts";

const RECOUNT_MS = 10_000;

interface Sender {
  client: string;
  day: string;
}

/**
 * This instance's count of the bytes that decks take: in total, and added from each address today.
 */
export class Usage {
  inAll = 0;
  readonly #sent = new Map<string, number>();
  readonly #recounts = new SingleFlight<void>();
  #day = "";
  #countedAt = -Infinity;

  /** Counts the total afresh, unless that has just been done. */
  recount(now: number, count: () => Promise<number>): Promise<void> {
    return this.#recounts.join("", async () => {
      if (Math.abs(now - this.#countedAt) < RECOUNT_MS) return;
      [this.inAll, this.#countedAt] = [await count(), now];
    });
  }

  sentBy({ client, day }: Sender): number {
    if (day !== this.#day) this.#sent.clear();
    this.#day = day;
    return this.#sent.get(client) ?? 0;
  }

  add(sender: Sender, bytes: number): void {
    this.#sent.set(sender.client, this.sentBy(sender) + bytes);
    this.inAll += bytes;
  }
}
