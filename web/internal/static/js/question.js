// Shows over the page the question that the server asks before a form gives something up.
import { prolongGuard } from "./bounce.js";

/** @param {Response} answer */
export const asks = (answer) => answer.headers.has("Zary-Question");

/**
 * @param {Response} answer
 * @returns {Promise<boolean>} whether the visitor said yes
 */
export async function agreed(answer) {
  const page = new DOMParser().parseFromString(await answer.text().catch(() => ""), "text/html");
  const form = page.querySelector("form.question");
  if (!form) return false;
  const [veil, focused] = [document.createElement("div"), document.activeElement];
  veil.className = "veil";
  veil.setAttribute("role", "alertdialog");
  veil.setAttribute("aria-modal", "true");
  veil.setAttribute("aria-labelledby", "question");
  veil.append(form);
  document.body.append(veil);
  const [yes, no] = [form.querySelector("button"), form.querySelector("a")];
  no?.focus();
  prolongGuard();

  const answered = await new Promise((resolve) => {
    veil.addEventListener("click", (event) => {
      if (event.target !== no && event.target !== veil) return;
      event.preventDefault();
      resolve(false);
    });
    veil.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(true);
    });
    veil.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape") resolve(false);
      if (event.key !== "Tab") return;
      event.preventDefault();
      (document.activeElement === no ? yes : no)?.focus();
    });
  });
  veil.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return answered;
}
