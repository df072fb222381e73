/** Tells whether a location names Deno KV. */
export function isKv(location: string): boolean {
  return /^kv(:|$)/.test(location);
}

/** Tells whether a location names PostgreSQL. */
export function isPostgres(location: string): boolean {
  return /^postgres(ql)?(:|$)/i.test(location);
}

/** Returns the path of the file that a location names, if it names one. */
export function fileOf(location: string): string | undefined {
  const path = location.replace(/^kv(:|$)/, "");
  const isFile = !isPostgres(location) && !isAddress(path) && path !== ":memory:";
  return isFile && path ? path : undefined;
}

/** Tells whether a location begins as a network address does, or is a connection string. */
export function isAddress(location: string): boolean {
  return /^[a-z][\w+:-]+:\/\/|(^|\s)(host|dbname|user|password)=/i.test(location);
}

/** Returns a location without its password, however badly the address is formed. */
export function shown(location: string): string {
  if (!isPostgres(location) && !isAddress(location)) return location;
  return location
    .replace(/(password=).*/is, "$1***")
    .replace(/^(.*?:\/\/[^:]*:|[^:]*:(?!\/\/)[^:]*:).*@/s, "$1***@");
}
