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

addEventListener("DOMContentLoaded", () => {
  followPath(course, chosenPath);
  keepThePlace();
});
