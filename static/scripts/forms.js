// Keeps a page, and what was typed into it, when its form does not reach the app.
import { closestTo, dataOf, find, isOurs, notify, onHtmx } from "./page.js";

onHtmx("before:response", ({ response }, event) => {
  if (!response || isOurs(response.raw)) return;
  event.preventDefault();
  notify("unsent");
});

onHtmx("error", () => notify("unsent"));

onHtmx("before:request", () => {
  if (find("#notice")?.textContent === dataOf("#notice").unsent) notify();
});

// A redirect to the same page would lose the scroll position, or with a fragment load nothing.
onHtmx("after:request", ({ hx, response, sourceElement }) => {
  const changesPage = response?.status === 200 && sourceElement?.hasAttribute("data-reloads");
  if (changesPage || hx.redirect?.split("#")[0] === location.pathname + location.search) {
    hx.refresh = "true";
  }
});

// Safari before 15.4 does not say which button sent a form, and htmx would leave its value out.
addEventListener("click", (click) => {
  /** @type {HTMLButtonElement | null} */
  const button = closestTo(click, "button[type=submit]");
  const name = (/** @type {Event} */ submit) => Object.assign(submit, { submitter: button });
  if (!("SubmitEvent" in globalThis)) {
    button?.form?.addEventListener("submit", name, { capture: true, once: true });
  }
});

document.documentElement.classList.add("scripted");
