// The rare choices, in a dialog. Nothing in it takes effect until its form is sent.
import { make, makeButton } from "./dom.js";
import { redraw } from "./regions.js";

/** @typedef {{label: string, action: string, value: string | null, address: string, primary: boolean}} ButtonData */
/** @typedef {{name: string, label: string, value: string | boolean, choices: [string, string][], example: string}} OptionData */
/** @typedef {{fields: OptionData[], buttons: ButtonData[], refused: string}} OptionsData */
/** @typedef {(action: string, value?: unknown, file?: ArrayBuffer) => void} Ask */

/** @param {OptionData} option */
function optionField({ name, label, value, choices, example }) {
  const entry = choices.length
    ? make("select", "kl-box", ...choices.map(([words, id]) => new Option(words, id, id === value, id === value)))
    : typeof value === "boolean"
      ? Object.assign(make("input"), { type: "checkbox", defaultChecked: value })
      : Object.assign(make("input", "kl-box"), { defaultValue: value, placeholder: example, autocomplete: "off" });
  entry.name = name;
  return make("label", "", make("span", "", label), entry);
}

/**
 * A file's bytes are sent only if they are within the limit. Its size is enough for a refusal.
 * @param {string} label
 * @param {number} limit
 * @param {(size: number, bytes?: ArrayBuffer) => void} send
 */
export function fileButton(label, limit, send) {
  const chooser = Object.assign(make("input"), { type: "file", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) send(file.size, file.size <= limit ? await file.arrayBuffer() : undefined);
    chooser.value = "";
  };
  return make("span", "", makeButton(label, () => chooser.click()), chooser);
}

export class Options {
  /**
   * @param {Ask} ask
   * @param {() => void} onClose
   */
  constructor(ask, onClose) {
    this.ask = ask;
    this.fields = make("div", "kl-fields");
    this.buttons = make("div", "kl-buttons");
    this.refused = Object.assign(make("p", "kl-refused"), { role: "alert" });
    const done = make("button", "kl-button kl-primary", "Apply");
    this.form = make("form", "", make("h2", "", "Options"), this.fields, make("div", "kl-buttons", done, makeButton("Cancel", () => this.el.close())));
    this.el = make("dialog", "kl-card kl-dialog-card kl-options", this.form, this.buttons, this.refused);
    this.el.ariaLabel = "Options";
    this.el.onclose = onClose;
    this.form.onsubmit = (event) => {
      event.preventDefault();
      const entries = /** @type {NodeListOf<HTMLInputElement>} */ (this.fields.querySelectorAll("[name]"));
      ask("choose", Object.fromEntries([...entries].map((entry) => [entry.name, entry.type === "checkbox" ? entry.checked : entry.value])));
    };
  }

  open() {
    this.form.reset();
    this.refused.textContent = "";
    this.el.showModal();
  }

  /** @param {OptionsData} options */
  draw({ fields, buttons, refused }) {
    redraw(this.fields, fields, () => fields.map(optionField));
    redraw(this.buttons, buttons, () =>
      buttons.map(({ label, action, value }) =>
        action === "file" ? fileButton(label, Number(value), (size, bytes) => this.ask(action, size, bytes)) : makeButton(label, () => this.ask(action, value)),
      ),
    );
    this.refused.textContent = refused;
  }
}
