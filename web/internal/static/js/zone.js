// Offers the browser's list of time zones, and starts a new club in the visitor's own.

const field = document.getElementById("time_zone");
if (field instanceof HTMLInputElement) {
  const zones = Intl.supportedValuesOf?.("timeZone") ?? [];
  field.list?.append(...zones.map((zone) => new Option(zone)));
  if ("guess" in field.dataset) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
