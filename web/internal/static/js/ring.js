// Rings and vibrates when an open page learns of an urgent notice. It is all that a site without HTTPS can do.

const bell = () => document.getElementById("bell")?.dataset;
const heard = new Set([bell()?.ring, ""]);

export async function ring() {
  navigator.vibrate?.([300, 150, 300, 150, 300]);
  (await import("./sounds.js")).sound("ring");
}

document.addEventListener("refreshed", () => {
  const { ring: notice, about } = bell() ?? {};
  if (heard.has(notice)) return;
  heard.add(notice);
  const looking = !document.hidden && about && location.pathname.includes(about);
  if (!looking) ring();
});
