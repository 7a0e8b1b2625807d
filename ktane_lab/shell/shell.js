// This runs as soon as the bar is there, which may be long before the cells are.
import { workTheBar } from "./bar.js";
import { keepThePlace } from "./coming_back.js";
import { explainWordsInPlace } from "./glossary.js";
import { choosePath, followPath, keepLinksOf } from "./path.js";
import { offerThemes } from "./theme.js";

/** @type {import("./path.js").Facts} */
const course = JSON.parse(document.getElementById("kl-facts")?.textContent ?? "");
const chosenPath = choosePath(course);
keepLinksOf(chosenPath);
offerThemes();
workTheBar();
explainWordsInPlace(course);

// A panel saves what was typed when its box is left, which the browser does not say of a page.
const leaveTheBox = () => document.activeElement?.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
addEventListener("beforeunload", leaveTheBox);
addEventListener("visibilitychange", leaveTheBox); // A phone may end a hidden page with no warning.

addEventListener("DOMContentLoaded", () => {
  followPath(course, chosenPath);
  keepThePlace();
});
