// This runs as soon as the bar is there, which may be long before the cells are.
import { workTheBar } from "./bar.js";
import { choosePath, followPath, keepLinksOf } from "./path.js";
import { offerThemes } from "./theme.js";

/** @type {import("./path.js").Facts} */
const course = JSON.parse(document.getElementById("kl-facts")?.textContent ?? "");
const chosenPath = choosePath(course);
keepLinksOf(chosenPath);
offerThemes();
workTheBar();

addEventListener("DOMContentLoaded", () => {
  followPath(course, chosenPath);
});
