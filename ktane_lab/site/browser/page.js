// Brings a page's panels to life.
import { showNotice } from "./notices.js";
import { Python } from "./python.js";
import { turnPagesInPlace } from "./turning.js";
import { takeAwayThePicture, takeTypingEarly } from "./typed_early.js";

/**
 * Put a panel in the place of its picture.
 * @param {import("./widgets.js").Widgets} widgets
 * @param {HTMLElement} place
 * @param {string | undefined} model
 */
async function showPanel(widgets, place, model) {
  if (!model) {
    /** @type {Element} */ (place.querySelector(".kl-state")).textContent = "This panel could not start.";
    return;
  }
  const attach = await widgets.draw(model);
  if (!place.isConnected) return;
  attach(place);
  await takeAwayThePicture(place);
  place.classList.remove("kl-starting");
}

/**
 * Have the browser keep the site for when there is no network. It will do so only over HTTPS.
 * @param {import("./messages.js").Plan} plan
 */
async function keepForOffline({ root, breaksCiphers }) {
  try {
    await navigator.serviceWorker.register(`${root}offline.js`);
    if (breaksCiphers) (await navigator.serviceWorker.ready).active?.postMessage("breaking");
  } catch {
    // The site works all the same, while there is a network.
  }
}

export function bringToLife() {
  const script = document.getElementById("kl-plan");
  if (!script) return; // The page was turned twice in quick succession, and this one is live already.
  script.remove();
  /** @type {import("./messages.js").Plan} */
  const plan = JSON.parse(script.textContent);
  /** @type {import("./widgets.js").Widgets | undefined} */
  let widgets;
  let isOpen = true;

  /** @param {import("./messages.js").FromPython} told */
  function hear(told) {
    if ("error" in told) console.error(told.error);
    if (told.kind === "notice") {
      showNotice(told.notice);
    } else if (told.kind === "cell") {
      const place = document.querySelector(`.kl-starting[data-place="${told.place}"]`);
      if (widgets && place instanceof HTMLElement) showPanel(widgets, place, told.model);
    } else if (told.kind === "ran") {
      keepForOffline(plan); // Not sooner, as it would take the network from this page.
    } else if (told.kind !== "error") {
      widgets?.hear(told);
    }
  }

  const python = new Python(plan, (messages) => loaded.then(() => isOpen && messages.forEach(hear)));
  const loaded = import("./widgets.js").then(({ Widgets }) => (widgets = new Widgets(python)), () => showNotice("unstarted"));
  takeTypingEarly();
  turnPagesInPlace(plan);

  // The panels have sent what they hold by now, on `beforeunload`.
  addEventListener("pagehide", (event) => {
    isOpen = false;
    widgets?.hurry();
    python.close();
    if (event.isTrusted) python.letItSave();
    else widgets?.end();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
