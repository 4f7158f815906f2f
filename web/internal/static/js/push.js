// Subscribes this browser to the visitor's notices. Permission is asked for only when they press a button that says why.
import { keep, kept } from "./kept.js";
import { fetchInTime } from "./send.js";

const KEY = "zary-push";
const LATER_MS = 7 * 24 * 60 * 60 * 1000;

const session = document.querySelector("meta[name=zary-session]");
const [mark, siteKey] = [session?.getAttribute("content"), session?.getAttribute("data-push-key")];
const possible = "PushManager" in window && "PushSubscription" in window && "Notification" in window;

/** @type {{ sent?: string, off?: boolean, laterAt?: number }} what the server was last told, and what the visitor has said */
let state = kept(KEY) ?? {};

/** @param {typeof state} now */
function show(now) {
  keep(KEY, now);
  state = now;
  document.documentElement.dataset.push = standing();
}

function standing() {
  // An iPhone takes pushes only for a site on its home screen.
  if (!possible) return isSecureContext && "standalone" in navigator && !navigator.standalone ? "install" : "none";
  if (Notification.permission === "denied") return "denied";
  if (Notification.permission === "granted" && state.sent?.startsWith(`${mark} `)) return "on";
  return state.off || Date.now() - (state.laterAt ?? 0) < LATER_MS ? "off" : "ask";
}

/** @param {Record<string, string>} fields */
async function tell(fields) {
  const answer = await fetchInTime("/account/push", { method: "POST", body: new URLSearchParams(fields) });
  if (answer.status !== 204) throw new Error(`The site answered ${answer.status}.`);
}

/** A subscription ends with its session, and a browser may replace it, so every page makes sure of it. */
async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: siteKey ?? "" };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    // One that was made for other keys of the site stands in the way.
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  const sent = `${mark} ${subscription.endpoint}`;
  if (state.sent !== sent) await tell({ endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  show({ sent });
}

/** @type {Record<string, () => Promise<void> | void>} */
const ACTIONS = {
  async allow() {
    if ((await Notification.requestPermission()) === "granted") await subscribe();
    else show({ laterAt: Date.now() });
  },
  later: () => show({ laterAt: Date.now() }),
  async stop() {
    const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
    if (subscription) await tell({ endpoint: subscription.endpoint, stop: "yes" });
    await subscription?.unsubscribe();
    show({ off: true });
  },
};

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-push-do]");
  if (!(button instanceof HTMLElement)) return;
  try {
    await ACTIONS[button.dataset.pushDo ?? ""]?.();
  } catch {
    document.documentElement.dataset.push = "failed";
  }
});

if (siteKey) {
  show(state);
  if (possible && Notification.permission === "granted" && !state.off) subscribe().catch(() => {});
}
