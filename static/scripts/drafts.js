// Keeps what is typed into a form until the form has been taken, whatever else is pressed meanwhile.
import { onHtmx } from "./page.js";

const TYPED = "form[id] :is(input:not([type]), textarea)";

/** @param {ParentNode} parent */
function fieldsIn(parent) {
  return /** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll(TYPED));
}

/** @param {HTMLInputElement} field */
function keyOf({ form, name }) {
  return `draft ${form?.getAttribute("action")} ${form?.id} ${name}`;
}

function restore() {
  for (const field of fieldsIn(document)) {
    const draft = sessionStorage.getItem(keyOf(field));
    if (draft === null || draft === field.value) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}

addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.matches(TYPED)) sessionStorage.setItem(keyOf(field), field.value);
});

// What was typed while the form was on its way belongs to the next pair.
onHtmx("after:request", ({ response, request, sourceElement }) => {
  if (response?.status !== 200 || !sourceElement) return;
  for (const field of fieldsIn(sourceElement)) {
    if (request?.body.get(field.name) === field.value) sessionStorage.removeItem(keyOf(field));
  }
});

onHtmx("after:swap", restore);
restore();
