import { slidesOver } from "./hand.ts";
import { pairsIn } from "./stored.ts";

/** The screen sizes that every board must fit. */
export const SCREENS = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  tablet: { width: 768, height: 1024 },
  desktop: { width: 1440, height: 900 },
};

/** One person's browser, with cookies of its own, on a served site. */
export class Tab {
  errors = [];

  constructor(site, page) {
    this.site = site;
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.errors.push(message.text());
    });
  }

  static async open(browser, site, options = {}) {
    const defaults = { viewport: SCREENS.phone, baseURL: site.origin, locale: "en" };
    const context = await browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(15_000);
    return new Tab(site, await context.newPage());
  }

  /** Posts a form with this browser's cookies, and opens the page that it leads to. */
  async post(path, form = {}) {
    const answer = await this.page.request.post(path, { form, maxRedirects: 0 });
    if (answer.status() !== 303) throw new Error(`${path} answered ${answer.status()}`);
    await this.page.goto(answer.headers().location);
  }

  /** Returns a visitor with no script who is this tab's own player. */
  async visitor() {
    await this.page.request.post("/games", { maxRedirects: 0 });
    const cookies = await this.page.context().cookies();
    return this.site.visitor({
      cookie: cookies.map(({ name, value }) => `${name}=${value}`).join(";"),
    });
  }

  /** Starts a game, and returns the two cards of each pair. */
  async deal(fields) {
    await this.post("/games", fields);
    return this.pairs();
  }

  /** Looks up the game on screen as it is stored. */
  async game() {
    await this.page.waitForURL(/\/games\/\w+/);
    return this.site.stored(this.page.url().match(/\/games\/(\w+)/)[1]);
  }

  /** Looks up where the pairs of the game on screen lie. */
  async pairs() {
    return pairsIn(await this.game());
  }

  /** Takes a seat in the room that another tab shows, and opens it. */
  async join(host, name) {
    await this.post(`${new URL(host.page.url()).pathname}/seats`, { name });
  }

  card = (card) => this.page.locator(`[data-card="${card}"]`);
  count = (state) => this.page.locator(`#board [data-state=${state}]`).count();
  board = (name) => this.page.locator("#board").getAttribute(`data-${name}`);
  line = () => this.page.locator("#status").innerText();
  notice = () => this.page.locator("#notice").textContent();
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  follow = (name) => this.page.getByRole("link", { name, exact: true }).first().click();
  sees = (text) => this.page.getByText(text).first().waitFor();

  /** Returns by how many px the page is wider than the room beside its scrollbar. */
  overflow() {
    return this.page.locator("html").evaluate((page) => page.scrollWidth - page.clientWidth);
  }

  /** Waits until a page that has just loaded takes presses. */
  arrived() {
    return this.page.waitForFunction(() =>
      getComputedStyle(document.body).pointerEvents !== "none"
    );
  }

  phase(...phases) {
    return this.page.locator(phases.map((is) => `#board[data-phase=${is}]`).join()).waitFor();
  }

  /** Clicks a card, on whichever plane it lies, and waits for its face. */
  async pick(card) {
    if (await this.card(card).count() === 0) {
      const perPlane = await this.page.locator("[data-card]").count();
      await this.page.locator(`#plane-${Math.floor(card / perPlane) + 1}`).click();
    }
    await slidesOver(this.card(card));
    await this.card(card).click();
    await this.page.locator(`[data-card="${card}"][data-face]`).waitFor();
  }

  /** Plays a whole turn, and waits for its pause to end. */
  async turn([first, second]) {
    await this.pick(first);
    const turn = Number(await this.board("turn"));
    if (await this.card(second).count() === 0) await this.pick(second);
    else await this.card(second).click();
    await this.page.locator(`#board[data-turn="${turn + 1}"], #board[data-phase=over]`).waitFor();
  }

  async clear(pairs) {
    for (const pair of pairs) await this.turn(pair);
  }
}
