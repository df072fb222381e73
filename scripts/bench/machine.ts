import { cpus, loadavg, totalmem } from "node:os";

/** Names the hardware and the runtime, and says how busy the machine already is. */
export function describeMachine(): string {
  const processor = `${navigator.hardwareConcurrency} cores of ${cpus()[0]?.model ?? "a CPU"}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const system = `${Deno.build.os} ${Deno.osRelease()} on ${Deno.build.arch}`;
  const load = `load average ${loadavg()[0].toFixed(2)} at the start`;
  return `${processor}, ${memory}, ${system}, Deno ${Deno.version.deno}; ${load}.`;
}
