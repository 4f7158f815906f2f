// Suggests players of the roster under a name field. Picking one also sends their
// id, which tells namesakes apart.

class PlayerPicker extends HTMLElement {
  constructor() {
    super();
    /** @type {AbortController | undefined} */
    this.request = undefined;
  }

  get nameField() {
    return /** @type {HTMLInputElement} */ (this.querySelector("input[role=combobox]"));
  }

  get idField() {
    return /** @type {HTMLInputElement} */ (this.querySelector("input[type=hidden]"));
  }

  get list() {
    return /** @type {HTMLElement} */ (this.querySelector("[role=listbox]"));
  }

  get options() {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("[role=option]"))];
  }

  /** The text is part of a known name, and sent as it is would add a new player. */
  get unfinished() {
    const newcomer = this.options.slice(1).find((o) => !o.dataset.id);
    return newcomer?.dataset.name === this.nameField.value.trim();
  }

  connectedCallback() {
    this.nameField.addEventListener("input", () => {
      this.idField.value = "";
      this.suggest();
    });
    this.nameField.addEventListener("keydown", (event) => this.onKey(event));
    this.nameField.addEventListener("blur", () => this.close());
    // Otherwise the field would lose the focus, and the list close, before the click.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    this.list.addEventListener("click", (event) => {
      const option = this.options.find((o) => event.composedPath().includes(o));
      if (option) this.pick(option);
    });
    if (this.nameField.getAttribute("aria-invalid") === "true") this.suggest();
  }

  async suggest() {
    this.request?.abort();
    const text = this.nameField.value.trim();
    if (!text) return this.show("");
    this.request = new AbortController();
    try {
      const answer = await fetch(`${this.dataset.source}?q=${encodeURIComponent(text)}`, {
        signal: this.request.signal,
      });
      this.show(answer.ok ? await answer.text() : "");
    } catch {
      // Typing went on, or the network is down. The plain field still works.
    }
  }

  /** @param {string} html options as the server rendered them, with names escaped */
  show(html) {
    this.list.innerHTML = html;
    this.list.hidden = this.options.length === 0;
    this.nameField.setAttribute("aria-expanded", String(!this.list.hidden));
    this.nameField.removeAttribute("aria-activedescendant");
  }

  close() {
    this.request?.abort();
    this.show("");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const options = this.options;
    const at = options.findIndex((o) => o.getAttribute("aria-selected") === "true");
    const marked = options[at];
    if (event.key === "ArrowDown") this.mark(options[(at + 1) % options.length]);
    else if (event.key === "ArrowUp") this.mark(options[(at > 0 ? at : options.length) - 1]);
    else if (event.key === "Escape") this.close();
    else if (event.key === "Enter" && marked) this.pick(marked);
    else if (event.key === "Enter" && this.unfinished) this.mark(options[0]);
    else return;
    event.preventDefault();
  }

  /** @param {HTMLElement | undefined} option */
  mark(option) {
    if (!option) return;
    for (const other of this.options) {
      other.setAttribute("aria-selected", String(other === option));
      other.id = other === option ? `${this.list.id}-marked` : "";
    }
    this.nameField.setAttribute("aria-activedescendant", option.id);
  }

  /** @param {HTMLElement} option */
  pick(option) {
    this.nameField.value = option.dataset.name ?? "";
    this.idField.value = option.dataset.id ?? "";
    this.close();
    if ("submit" in this.dataset) this.nameField.form?.querySelector("button")?.click();
  }
}

customElements.define("player-picker", PlayerPicker);
