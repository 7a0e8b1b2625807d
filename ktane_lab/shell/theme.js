import { recall, remember } from "../ui/stored.js";

/** Use the system's theme, until the reader chooses one. */
export function offerThemes() {
  const button = /** @type {HTMLElement} */ (document.getElementById("kl-theme"));
  const system = matchMedia("(prefers-color-scheme: dark)");
  // JupyterLab's own colours, which the widgets use, if the page has any.
  const darkStyles = /** @type {HTMLTemplateElement | null} */ (document.getElementById("dark-theme"))?.content.children[0];
  /** @param {boolean} dark */
  const use = (dark) => {
    document.body.dataset.jpThemeLight = String(!dark);
    if (dark && darkStyles) document.body.append(darkStyles);
    else darkStyles?.remove();
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
    button.title = button.children[1].textContent = dark ? "Light theme" : "Dark theme";
  };
  const useTheChosen = () => {
    const chosen = recall("localStorage", "theme");
    use(chosen ? chosen === "dark" : system.matches);
  };
  useTheChosen();
  system.onchange = useTheChosen;
  addEventListener("pagehide", () => (system.onchange = null)); // On the website it would keep this page in memory.
  button.onclick = () => {
    const dark = document.body.dataset.jpThemeLight === "true";
    use(dark);
    remember("localStorage", "theme", dark ? "dark" : "light");
  };
}
