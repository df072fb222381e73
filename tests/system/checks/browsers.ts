// deno-lint-ignore-file no-import-prefix -- named here so that a host never downloads it
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "npm:puppeteer-core@25.17.0";
import { HOLD_MS } from "@/tests/support/hand.ts";
import { run } from "@/tests/support/run.ts";

/** The little that a check needs from a browser. */
export interface Browser extends AsyncDisposable {
  version: string;
  visit(url: string): Promise<unknown>;
  /** Holds the mouse down at a spot of the window, for as long as a hand does. */
  press(spot: { x: number; y: number }): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

const WINDOW = { width: 1100, height: 800 };

/** Asks again and again until there is an answer, for 20 seconds at most. */
export async function eventually<T>(what: string, ask: () => Promise<T | false>): Promise<T> {
  for (const end = Date.now() + 20_000; Date.now() < end; await sleep(30)) {
    const answer = await ask().catch(() => false as const);
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** Starts the installed Firefox, without a window. */
export async function firefox(): Promise<Browser> {
  const executablePath = await run(["sh", "-c", "command -v firefox-esr || command -v firefox"]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url),
    press: ({ x, y }) => page.mouse.click(x, y, { delay: HOLD_MS }),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

/** Starts WebKitGTK through its WebDriver, which needs a display. */
export async function webkit(): Promise<Browser> {
  await using started = new AsyncDisposableStack();
  const driver = await startDriver(started);
  const { sessionId, capabilities } = await call(`${driver}/session`, { capabilities: {} });
  const send = (path: string, body?: object) => call(`${driver}/session/${sessionId}${path}`, body);
  started.defer(() => call(`${driver}/session/${sessionId}`, undefined, "DELETE"));
  await send("/window/rect", WINDOW);
  const running = started.move();
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    visit: (url) => send("/url", { url }),
    press: ({ x, y }) => {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pause", duration: HOLD_MS },
        { type: "pointerUp", button: 0 },
      ];
      return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    screenshot: async () => Uint8Array.fromBase64(await send("/screenshot")),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

async function startDriver(started: AsyncDisposableStack): Promise<string> {
  const free = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = free.addr;
  free.close();
  const args = [`--port=${port}`];
  started.use(
    new Deno.Command("WebKitWebDriver", { args, stdout: "null", stderr: "null" }).spawn(),
  );
  await eventually("WebKitWebDriver", () => call(`http://127.0.0.1:${port}/status`));
  return `http://127.0.0.1:${port}`;
}

async function call(url: string, body?: object, method: string = body ? "POST" : "GET") {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}
