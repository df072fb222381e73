// Rewrites each moment's date, which the server gives in UTC, in the device's own time zone.
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

for (const time of document.querySelectorAll("time")) {
  time.textContent = dates.format(new Date(time.dateTime));
}

// A day that is chosen, and a learner's day, end at the device's own midnight.
addEventListener("submit", ({ target }) => {
  const { due, offset } = /** @type {HTMLFormElement} */ (target);
  const moment = due?.value ? new Date(`${due.value}T23:59`) : new Date();
  if (offset) offset.value = moment.getTimezoneOffset();
}, { capture: true });
