interface Builtins {
  "node:crypto": typeof import("node:crypto");
  "node:zlib": typeof import("node:zlib");
}

const loaded: Partial<Builtins> = {};

/** Loads one of Node's modules on first use, since importing it would double the time to start. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] {
  return loaded[name] ??= globalThis.process.getBuiltinModule(name) as Builtins[Name];
}
