/** Joins the names of classes, leaving out what is none. */
export function classes(...names: (string | number | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
