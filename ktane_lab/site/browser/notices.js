// What the site has to say about itself, in a line at the foot of the window.

const KEEP_A_COPY = "You can go on, but it will be forgotten when you leave this site. To keep it, download your record: choose Practise, and then Options.";
/** @type {Record<import("./messages.js").Notice, string>} */
const WORDS = {
  saved: "Your work is being saved again, with all that you did meanwhile.",
  refused: `This browser does not let the site save your work. ${KEEP_A_COPY}`,
  full: `This browser has no more room to save your work. ${KEEP_A_COPY}`,
  unbreakable: "The machine's searches and hints will not work, as their tools could not be fetched. Go online, and reload the page. You need do that only once.",
  unstarted: "The panels could not start. Check your connection, and reload the page.",
  stopped: "The panels have stopped. Reload the page to start them again.",
};
const KEPT = "Your work is kept in this browser, on this device, and is sent nowhere.";

let storage = "saved"; // It outlasts a page, so that trouble is told once in a visit.
let hasEnded = false;

/** Say whether this tab's Python has gone, so that only a reload will bring it back. */
export const pythonHasEnded = () => hasEnded;

/** @param {string} words */
export function say(words) {
  if (document.getElementById("kl-notices")?.textContent.includes(words)) return;
  const line = Object.assign(document.createElement("p"), { className: "kl-notice", textContent: words });
  const button = Object.assign(document.createElement("button"), { className: "kl-button" });
  button.textContent = hasEnded ? "Reload the page" : "OK";
  button.onclick = () => (hasEnded ? location.reload() : line.remove());
  button.onmousedown = (event) => event.preventDefault(); // The focus stays with the work.
  line.append(button);
  document.getElementById("kl-notices")?.append(line);
}

/** @param {import("./messages.js").Notice} notice */
export function showNotice(notice) {
  const isOfStorage = ["saved", "refused", "full"].includes(notice);
  if (isOfStorage) {
    const kept = document.getElementById("kl-kept");
    if (kept) kept.textContent = notice === "saved" ? KEPT : "Your work is not being saved in this browser.";
    if (notice === storage) return;
    storage = notice;
  } else if (hasEnded) {
    return;
  } else if (notice !== "unbreakable") {
    hasEnded = true;
    for (const state of document.querySelectorAll(".kl-starting .kl-state")) state.textContent = "This panel could not start.";
  }
  say(WORDS[notice]);
}
