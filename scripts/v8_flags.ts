import project from "../deno.json" with { type: "json" };

/** The flags for V8 in `deno task start`. */
export const V8_FLAGS: string = project.tasks.start.match(/--v8-flags=\S+/)![0];
