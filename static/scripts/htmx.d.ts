// The part of htmx that these modules use.

/** One request, or one swap of a streamed event, as htmx passes it through its events. */
interface HtmxContext {
  sourceElement?: HTMLElement;
  /** Missing for a streamed event. */
  request?: RequestInit & { action: string; body: FormData; timeout?: number };
  response?: { status: number; raw: Response };
  /** The answer's `HX-` headers. */
  hx: { redirect?: string; refresh?: string };
  fetch(address: string, request: RequestInit): Promise<Response>;
  /** Ours: the request's place among all that this page has sent. */
  serial?: number;
}

/** What an htmx event carries; `tasks` comes with `htmx:before:swap`. */
interface HtmxDetail {
  ctx: HtmxContext;
  tasks?: { fragment: DocumentFragment }[];
}

// deno-lint-ignore no-var
declare var htmx: {
  ajax(
    method: string,
    address: string,
    options: { source: Element | string; values?: Record<string, string> },
  ): Promise<void>;
  swap(options: { text: string; target: string; swap: string }): Promise<void>;
};
