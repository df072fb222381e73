/** Joins the names of classes, leaving out what is none. */
export function classes(...names: (string | number | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Returns the class that gives styles a share from 0 to below 1, in sixteenths, as `--order`. */
export function orderClass(share: number): string {
  return `o${Math.floor(share * 16)}`;
}
