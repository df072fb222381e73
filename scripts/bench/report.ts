import { cpus, loadavg, totalmem } from "node:os";

/** One line of a section's table. */
export type Row = [what: string, measured: string];

/** Names the hardware and the runtime, and says how busy the machine already is. */
export function describeMachine(): string {
  const processor = `${navigator.hardwareConcurrency} cores of ${cpus()[0]?.model ?? "a CPU"}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const system = `${Deno.build.os} ${Deno.osRelease()} on ${Deno.build.arch}`;
  const load = `load average ${loadavg()[0].toFixed(2)} at the start`;
  return `${processor}, ${memory}, ${system}, Deno ${Deno.version.deno}; ${load}.`;
}

/** Writes rows as a Markdown table. */
export function tableOf(rows: Row[]): string {
  const lines = [["What", "Measured"], ["---", "---"], ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Compares two figures, each written out by `unit`. */
export function ratio(figure: number, base: number, unit: (figure: number) => string): string {
  return `${(figure / base).toFixed(2)}× (${unit(figure)} against ${unit(base)})`;
}

/** Says whether a figure is within its target, to follow that figure. */
export function verdict(met: boolean, target: string): string {
  return `; ${met ? "meets" : "MISSES"} ${target}`;
}

/** Writes a number rounded, with its thousands set apart. */
export function whole(figure: number): string {
  return Math.round(figure).toLocaleString("en");
}

/** Writes a time in milliseconds. */
export function ms(time: number): string {
  return `${time >= 100 ? whole(time) : time.toPrecision(3)} ms`;
}
