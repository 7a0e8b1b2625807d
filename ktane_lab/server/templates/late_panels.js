// ipywidgets waits two seconds for a panel's state, but does not look again after its last pause.
// On a slow link the state can arrive in that pause, and every panel then shows an error.

/**
 * @typedef {object} Manager
 * @property {(id: string) => Promise<unknown>} get_model
 * @property {(id: string) => boolean} has_model
 */

/**
 * @typedef {object} App
 * @property {Manager} [widgetManager]
 */

// Voila sets `window.jupyterapp` just before it asks for the first panel.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  /** @param {App} app */
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const manager = app.widgetManager;
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) =>
      find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});
