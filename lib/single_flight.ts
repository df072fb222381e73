interface Flight<T> {
  current: Promise<T>;
  next?: Promise<T>;
}

/**
 * Runs one task at a time for each name. Callers that arrive during a run share the next run, so
 * that none gets a result that was read before it asked.
 */
export class SingleFlight<T> {
  readonly #flights = new Map<string, Flight<T>>();

  join(name: string, task: () => Promise<T>): Promise<T> {
    const flight = this.#flights.get(name);
    const start = () => this.#start(name, task);
    return flight ? flight.next ??= flight.current.then(start, start) : start();
  }

  #start(name: string, task: () => Promise<T>): Promise<T> {
    const land = () => {
      if (!flight.next) this.#flights.delete(name);
    };
    const flight: Flight<T> = { current: task().finally(land) };
    this.#flights.set(name, flight);
    return flight.current;
  }
}
