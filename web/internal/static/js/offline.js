// Starts the service worker, and keeps what it needs to open a score sheet with no connection.
import { keep, kept } from "./kept.js";

const KEY = "zary-sheets";
const MOST_SHEETS = 5;

/** @returns {{ path: string, title: string, session: string }[]} the latest first */
const keptSheets = () => kept(KEY) ?? [];
const session = document.querySelector("meta[name=zary-session]")?.getAttribute("content") ?? "";

/** The service worker keeps each later copy of a page that is here. */
async function keepSheet() {
  const path = location.pathname;
  const sheets = [{ path, title: document.title, session }, ...keptSheets().filter((sheet) => sheet.path !== path)];
  const [pages, files] = [await caches.open("pages"), await caches.open("files")];
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  await files.addAll([...new Set(loaded.filter((address) => address.includes("/static/")))]);
  await pages.add(new Request(path, { headers: { "Zary-Refresh": "1" } }));
  await files.add(new Request("/offline", { headers: { "Zary-Refresh": "1" } }));
  await keepOnly(sheets.slice(0, MOST_SHEETS));
}

/** @param {ReturnType<typeof keptSheets>} sheets */
async function keepOnly(sheets) {
  keep(KEY, sheets.length > 0 ? sheets : undefined);
  const pages = await caches.open("pages");
  for (const request of await pages.keys()) {
    if (!sheets.some(({ path }) => request.url.endsWith(path))) await pages.delete(request);
  }
  // The files of an older version of the site go once no sheet needs them.
  if (sheets.length === 0) await caches.delete("files");
}

/** @param {Element} list */
function listSheets(list) {
  for (const { path, title } of keptSheets()) {
    const item = document.createElement("li");
    item.append(
      Object.assign(document.createElement("a"), { className: "item onward", href: path, textContent: title }),
    );
    list.append(item);
  }
}

async function start() {
  await navigator.serviceWorker.register("/worker.js");
  // Whoever has signed out leaves no sheet on the phone.
  const own = keptSheets().filter((sheet) => sheet.session === session);
  if (own.length < keptSheets().length) await keepOnly(own);
  if (document.querySelector(".pad button")) await keepSheet();
  document.documentElement.toggleAttribute("data-kept", true);
}

const list = document.getElementById("kept-sheets");
if (list) listSheets(list);
else if ("serviceWorker" in navigator) start().catch(() => {}); // With no connection, what is kept stays as it is.
