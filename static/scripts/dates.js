// Rewrites each moment's date, which the server gives in UTC, in the device's own time zone.
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

for (const time of document.querySelectorAll("time")) {
  time.textContent = dates.format(new Date(time.dateTime));
}
