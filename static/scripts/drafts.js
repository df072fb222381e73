// Keeps what is typed in a form across other swaps, until that form has been accepted.
import { onHtmx } from "./page.js";

const ENTERED = "form[id] :is(input:not([type]), [type=radio], select, textarea)";

/** @param {ParentNode} parent */
function fieldsIn(parent) {
  return /** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll(ENTERED));
}

/** @param {HTMLInputElement} field */
function storedValue({ form, name }) {
  return form && new FormData(form).get(`was-${name}`);
}

// A draft belongs to the text that it was typed over, so that it cannot land on the other side of a
// pair whose sides have been swapped.
/** @param {HTMLInputElement} field */
function keyOf(field) {
  const { form, name } = field;
  return `draft ${form?.getAttribute("action")} ${form?.id} ${name} ${storedValue(field)}`;
}

function restore() {
  for (const field of fieldsIn(document)) {
    const draft = sessionStorage.getItem(keyOf(field));
    if (draft === null) continue;
    if (field.type === "radio") field.checked = draft === field.value;
    else if (draft !== field.value) {
      field.value = draft;
      field.closest("details")?.setAttribute("open", "");
    }
    field.form?.querySelector(".unsaved")?.removeAttribute("hidden");
  }
}

// A field that is back at its original value is no draft, and must not undo a change made in
// another tab.
addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.matches(ENTERED) || !field.form) return;
  if (storedValue(field) === field.value) sessionStorage.removeItem(keyOf(field));
  else sessionStorage.setItem(keyOf(field), field.value);
});

// What was typed while the form was on its way belongs to the next pair.
onHtmx("after:request", ({ response, request, sourceElement }) => {
  if (response?.status !== 200 || !sourceElement) return;
  for (const field of fieldsIn(sourceElement)) {
    const key = keyOf(field);
    if (request?.body.get(field.name) === sessionStorage.getItem(key)) {
      sessionStorage.removeItem(key);
    }
  }
});

// Cancel drops the form's drafts, and the reload shows what is stored.
addEventListener("reset", ({ target }) => {
  for (const field of fieldsIn(/** @type {HTMLFormElement} */ (target))) {
    sessionStorage.removeItem(keyOf(field));
  }
  location.reload();
});

onHtmx("after:swap", restore);
restore();
