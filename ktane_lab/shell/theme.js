import { recall, remember } from "../ui/stored.js";

/** Use the system's theme, until the reader chooses one. */
export function offerThemes() {
  const button = /** @type {HTMLElement} */ (document.getElementById("kl-theme"));
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} dark */
  const use = (dark) => {
    document.body.dataset.jpThemeLight = String(!dark);
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
    button.title = button.children[1].textContent = dark ? "Light theme" : "Dark theme";
  };
  const useTheChosen = () => {
    const chosen = recall("localStorage", "theme");
    use(chosen ? chosen === "dark" : system.matches);
  };
  useTheChosen();
  system.addEventListener("change", useTheChosen);
  button.onclick = () => {
    const dark = document.body.dataset.jpThemeLight === "true";
    use(dark);
    remember("localStorage", "theme", dark ? "dark" : "light");
  };
}
