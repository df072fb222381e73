// The part of htmx that these modules use.

/** One request, or one swap of a streamed event, as htmx passes it through its events. */
interface HtmxContext {
  sourceElement?: HTMLElement;
  request?: RequestInit & { action: string; body: FormData; timeout?: number };
  response?: { status: number; raw: Response };
  /** The answer's `HX-` headers. */
  hx: { redirect?: string; refresh?: string };
  fetch(address: string, request: RequestInit): Promise<Response>;
  /** Ours: the request's place among all that this page has sent. A stream has none. */
  serial?: number;
}

/** What an htmx event carries; `tasks` comes with `htmx:before:swap`. */
interface HtmxDetail {
  ctx: HtmxContext;
  /** With `htmx:sse:error`, if the server answered. */
  status?: number;
  /** With `htmx:sse:after:connection`. */
  connection?: { reader: ReadableStreamDefaultReader | null };
  tasks?: { fragment: DocumentFragment }[];
}

// deno-lint-ignore no-var
declare var htmx: {
  ajax(
    method: string,
    address: string,
    options: { source: Element | string; values?: Record<string, string> },
  ): Promise<void>;
  process(element: Element): void;
};
