// The service worker shows pushes, and answers from what js/offline.js has kept when the site cannot be reached.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** A line that has gone silent never fails, so a kept sheet opens after this long. */
const PATIENCE_MS = 4000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith("/static/")) event.respondWith(kept(request.url).then((file) => file ?? fetch(request)));
  else if (/^\/sheets\/\w+$/.test(pathname)) event.respondWith(sheet(request, pathname));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(noConnection));
});

const kept = (/** @type {string} */ address) => caches.match(address, { ignoreVary: true });
const noConnection = async () => (await kept("/offline")) ?? Response.error();

/**
 * Only opening a sheet falls back on the kept copy. A page that refreshes itself must learn that it could not.
 * @param {Request} request
 * @param {string} path
 */
async function sheet(request, path) {
  const copy = await kept(path);
  const fresh = fetch(request).then(async (answer) => {
    const whole = copy && answer.ok && !answer.redirected && (await answer.clone().text()).includes("live-sheet");
    if (whole) await (await caches.open("pages")).put(path, answer.clone());
    return answer;
  });
  if (request.mode !== "navigate") return fresh;
  if (!copy) return fresh.catch(noConnection);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((answer) => (answer.status < 500 ? answer : copy)), late]).catch(() => copy);
}

/** @typedef {{ title: string, body: string, path: string, tag: string, language: string, urgent: boolean }} Push */

const windows = () => worker.clients.matchAll({ type: "window" });

/**
 * Browsers demand a notification for every push, so one about the page in front of the reader is shown and closed.
 * @param {Push} push
 */
async function notify({ title, body, path, tag, language, urgent }) {
  const looking = (await windows()).some((page) => page.focused && new URL(page.url).pathname === path);
  const manner = looking ? { silent: true } : { renotify: true, vibrate: urgent ? [300, 150, 300, 150, 300] : [150] };
  const icon = "/static/any/img/icon-192.png";
  await worker.registration.showNotification(title, { body, tag, lang: language, icon, data: path, ...manner });
  for (const shown of looking ? await worker.registration.getNotifications({ tag }) : []) shown.close();
}

/** @param {string} path */
async function openPage(path) {
  const already = (await windows()).find((page) => new URL(page.url).pathname === path);
  await (already ? already.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
