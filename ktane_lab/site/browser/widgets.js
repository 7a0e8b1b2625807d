// Jupyter's own front end for widgets, joined to the site's Python in place of a kernel.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
// @ts-expect-error The build takes this from anywidget's wheel.
import anywidget from "./anywidget.js";

/** @type {Record<string, Record<string, any>>} */
const CLASSES = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls, anywidget: anywidget(base) };
const IDLE = { content: { execution_state: "idle" } };

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * A browser never forgets a script, so all the widgets that have the same one load it from one address.
 * @param {string} script
 */
function addressOf(script) {
  if (!addresses.has(script)) addresses.set(script, URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  return addresses.get(script);
}

/**
 * Wait until all that is inside a view has been drawn.
 * @param {base.WidgetView & {children_views?: base.ViewList<base.WidgetView>}} view
 */
async function drawn(view) {
  // One of our own widgets takes even an empty message only when its script has been loaded.
  await view.model._handle_comm_msg(/** @type {any} */ ({ content: { data: {} } }));
  await Promise.all((view.children_views?.views ?? []).map(async (child) => drawn(await child)));
}

export class Widgets extends ManagerBase {
  /** @param {import("./python.js").Python} python */
  constructor(python) {
    super();
    this.python = python;
    this.sent = 0;
    /** @type {Map<string, Record<string, (message: object) => void>>} what each widget does with each kind of message */
    this.listeners = new Map();
    /** @type {Map<string, ((status: any) => void) | undefined>} A box sends nothing more until its last message is answered. */
    this.unanswered = new Map();
  }

  /** @param {import("./messages.js").FromAWidget | import("./messages.js").Idle} told */
  hear(told) {
    if (told.kind === "idle") return this.answer(told.answers);
    const { kind, comm, data, metadata, answers } = told;
    if (data.state?._esm) data.state._esm = addressOf(data.state._esm);
    /** @type {any} */
    const message = { content: { comm_id: comm, data }, metadata, parent_header: { msg_id: answers } };
    if (kind === "comm_open") this.handle_comm_open(this.open(comm), message);
    else this.whenMade(comm).then(() => this.listeners.get(comm)?.[kind]?.(message));
  }

  /**
   * A model listens only once it has been made, which takes a moment.
   * @param {string} id
   */
  async whenMade(id) {
    if (this.has_model(id)) await this.get_model(id);
  }

  /** @param {string} id */
  answer(id) {
    const onStatus = this.unanswered.get(id);
    this.unanswered.delete(id);
    // The answer's own changes come first.
    setTimeout(() => onStatus?.(IDLE));
  }

  /** Have each box send what it has been holding back. */
  hurry() {
    const waiting = [...this.unanswered.values()];
    this.unanswered.clear();
    waiting.forEach((onStatus) => onStatus?.(IDLE));
  }

  /**
   * @param {string} comm_id
   * @returns {base.IClassicComm}
   */
  open(comm_id) {
    /** @type {Record<string, (message: object) => void>} */
    const listeners = {};
    this.listeners.set(comm_id, listeners);
    return {
      comm_id,
      target_name: this.comm_target_name,
      open: () => "",
      close: () => "",
      on_msg: (listener) => (listeners.comm_msg = listener),
      on_close: (listener) => (listeners.comm_close = listener),
      send: (data, callbacks, _, buffers = []) => {
        const id = String(++this.sent);
        this.unanswered.set(id, callbacks?.iopub?.status);
        this.python.send({ id, comm_id, data }, /** @type {ArrayBuffer[]} */ (buffers));
        return id;
      },
    };
  }

  /**
   * Draw a widget, and give a function that puts it on the page.
   * @param {string} id
   */
  async draw(id) {
    const view = await this.create_view(/** @type {base.DOMWidgetModel} */ (await this.get_model(id)));
    await drawn(view);
    return (/** @type {HTMLElement} */ place) => Widget.attach(view.luminoWidget, place);
  }

  /** Stop the clocks of our own widgets. The rest need only be forgotten. */
  end() {
    for (const id of this.listeners.keys()) {
      if (this.has_model(id)) this.get_model(id).then((model) => (model.module === "anywidget" ? model.close(true) : undefined));
    }
  }

  /** @type {(name: string, module: string) => Promise<typeof base.WidgetModel>} */
  loadClass = async (name, module) => CLASSES[module][name];

  // Only Python makes widgets here.
  _create_comm = () => Promise.reject();
  _get_comm_info = async () => ({});
}
