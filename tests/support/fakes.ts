export { seeded } from "./seeded.ts";

/** A day in milliseconds. */
export const DAY = 24 * 60 * 60 * 1000;

/** Lets everything that is already under way run on for a moment. */
export function settled() {
  return new Promise((resolve) => setTimeout(resolve, 1));
}

/** A clock that moves only when a test moves it. */
export class FakeClock {
  time = Date.parse("2030-03-14T09:00:00Z");
  timers = new Set();

  now = () => this.time;

  after = (milliseconds, action) => {
    const timer = { at: this.time + milliseconds, action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  advance(milliseconds) {
    this.time += milliseconds;
    for (const timer of [...this.timers]) {
      if (timer.at <= this.time && this.timers.delete(timer)) timer.action();
    }
  }

  /** Awaits a request, and moves time on whenever the server holds it. */
  async through(request) {
    const earlier = new Set(this.timers);
    let done = false;
    const answer = request.finally(() => done = true);
    while (await Promise.race([answer, settled()]), !done) {
      const held = [...this.timers].find((timer) => !earlier.has(timer));
      if (held) this.advance(held.at - this.time);
    }
    return answer;
  }
}
