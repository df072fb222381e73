import type { Html } from "@/views/html.ts";

/**
 * Has htmx follow an event stream, each of whose events replaces the live view that this lies in.
 * Another `id` ends the stream and opens the new address.
 */
export function Stream({ id, address }: { id: string; address: string }): Html {
  const connect = { "hx-sse:connect": address };
  return (
    <i
      id={id}
      class="stream"
      hidden
      {...connect}
      hx-target="closest [data-stamp]"
      hx-swap="outerMorph"
      hx-config="sse.reconnectMaxDelay:2500"
    >
    </i>
  );
}
