import type { Html } from "@/views/html.ts";

/** Renders a code in groups that are easy to read out, with no space in its text. */
export function Code({ code, group = 3 }: { code: string; group?: number }): Html {
  const groups = code.match(new RegExp(`.{1,${group}}`, "g")) ?? [];
  return <span class="code" dir="ltr">{groups.map((signs) => <span>{signs}</span>)}</span>;
}
