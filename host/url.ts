/** Returns the index at which a request's URL passes from its origin to its path, or -1. */
export function pathStart(url: string): number {
  return url.indexOf("/", url.indexOf("//") + 2);
}
