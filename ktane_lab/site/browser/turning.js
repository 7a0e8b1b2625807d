// Goes from page to page without leaving the document, since leaving it could end Python.
// Each page is written in whole, so its scripts start afresh, just as in the reading view.
import { pythonHasEnded } from "./notices.js";

const NOTEBOOK = /\.ipynb(?=$|[?#])/;

let turns = 0; // Only the last turn that was asked for is made.

/** A panel links to a notebook, and here each has a page in its place. */
function pointLinksAtPages() {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('a[href*=".ipynb"]'))) {
    if (link.origin === location.origin && link.pathname.endsWith(".ipynb")) link.href = link.href.replace(NOTEBOOK, ".html");
  }
}

/**
 * Give a page's HTML, unless it must be loaded in the usual way: it is missing, or of a newer build.
 * @param {string} address
 * @param {import("./messages.js").Built} built
 */
async function pageAt(address, built) {
  const html = await fetch(address).then((reply) => reply.text(), () => "");
  const plan = /<script id="kl-plan"[^>]*>(.*?)<\/script>/.exec(html);
  return plan && JSON.stringify(JSON.parse(plan[1]).built) === JSON.stringify(built) && !pythonHasEnded() ? html : "";
}

/** @param {string} html */
function write(html) {
  document.open(); // This also removes every listener of the page before.
  document.write(html);
  document.close();
  document.documentElement.classList.add("kl-turned");
  scrollTo(0, 0);
}

/** @param {import("./messages.js").Plan} plan */
export function turnPagesInPlace({ root, built }) {
  const site = new URL(root, location.href).href;
  const path = location.pathname;
  // A jump to a heading is a step in the tab's history too, but it stays on this page.
  const page = history.state?.page ?? Math.random();
  const stamp = () => history.replaceState({ ...history.state, page }, "");
  stamp();
  const links = new MutationObserver(pointLinksAtPages);
  links.observe(document.body, { childList: true, subtree: true, attributeFilter: ["href"] });

  let isLeft = false;
  const leave = () => {
    if (!isLeft) for (const name of ["beforeunload", "pagehide"]) dispatchEvent(new Event(name));
    isLeft = true;
    links.disconnect();
  };

  addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!(link instanceof HTMLAnchorElement)) return;
    pointLinksAtPages();
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link.target);
    const isToAHeading = link.hash && link.pathname + link.search === location.pathname + location.search;
    if (!isPlain || isToAHeading || !link.href.startsWith(site) || !link.pathname.endsWith(".html")) return;
    event.preventDefault();
    const [turn, address, before] = [++turns, link.href, location.href];
    link.style.cursor = "progress";
    const html = await pageAt(address, built);
    if (turn !== turns) return;
    if (!html) return location.assign(address);
    leave();
    history[address === before ? "replaceState" : "pushState"]({ before }, "", address);
    write(html);
  });

  addEventListener("popstate", async () => {
    if (!isLeft && location.pathname === path && (history.state?.page ?? page) === page) return stamp();
    leave();
    const turn = ++turns;
    const html = await pageAt(location.href, built);
    if (turn === turns) return html ? write(html) : location.reload();
  });
}
