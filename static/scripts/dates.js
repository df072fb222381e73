// Rewrites each moment's date, which the server gives in UTC, in the device's own time zone.
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

for (const time of document.querySelectorAll("time")) {
  time.textContent = dates.format(new Date(time.dateTime));
}

// A day that is chosen ends at the device's own midnight.
addEventListener("submit", ({ target }) => {
  const { due, offset } = /** @type {HTMLFormElement} */ (target);
  if (due?.value && offset) offset.value = new Date(`${due.value}T23:59`).getTimezoneOffset();
}, { capture: true });
