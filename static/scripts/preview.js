// Redraws the two cards above a pair's form from what its fields hold.
import { find, onHtmx } from "./page.js";

/** @typedef {{ text?: string, picture?: string | null, sound?: string | null }} Side */

/**
 * @param {HTMLFormElement} form
 * @param {string} at "front" or "back"
 * @returns {Side & { name: string }}
 */
function sideIn(form, at) {
  const fields = new FormData(form);
  const typed = (/** @type {string} */ name) => `${fields.get(name) ?? ""}`.trim();
  const medium = (/** @type {string} */ kind, /** @type {string} */ tag) => {
    const chosen = find(`#${at}-${kind} .chosen [src]`, form)?.getAttribute("src");
    const held = find(`.side.${at} .held > ${tag}`, form)?.getAttribute("src");
    return chosen ?? (fields.has(`remove-${at}-${kind}`) ? null : held);
  };
  const name = typed(`${at}-name`);
  return {
    text: typed(at),
    name,
    picture: medium("picture", "img"),
    sound: medium("sound", "audio"),
  };
}

/** @param {Side} side */
function isBlank({ text, picture, sound }) {
  return !text && !picture && !sound;
}

/**
 * @param {Element} card
 * @param {Side} side
 */
function draw(card, { text = "", picture, sound }) {
  const [image, words, speaker] = /** @type {HTMLElement[]} */ ([...card.children]);
  if (picture && picture !== image.getAttribute("src")) image.setAttribute("src", picture);
  image.hidden = !picture;
  words.textContent = text;
  speaker.hidden = !sound;
}

function redraw() {
  const preview = find(".preview");
  const form = preview?.closest("form");
  if (!preview || !form) return;
  const [typed, back] = [sideIn(form, "front"), sideIn(form, "back")];
  // As on the server: a front with nothing else shows its picture's name, and an empty back is the
  // front again, or that name in a deck that matches pictures with names.
  const name = { text: typed.name };
  const front = isBlank(typed) ? name : typed;
  const isNamed = preview.hasAttribute("data-match-names") && typed.name && !typed.text;
  draw(preview.children[0], front);
  draw(preview.children[1], isBlank(back) ? (isNamed ? name : front) : back);
}

for (const type of ["input", "change", "click", "pageshow"]) addEventListener(type, redraw);
onHtmx("after:swap", redraw);
