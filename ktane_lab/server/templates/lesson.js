(() => {
  const xsrf = document.currentScript?.dataset.xsrf ?? "";
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  // Voila would end the kernel here, before the panels have saved. The beacon below takes its place.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

  const slow = setTimeout(() => element("slow").removeAttribute("hidden"), 12_000);

  addEventListener("DOMContentLoaded", () => {
    clearTimeout(slow);
    // A reload would only run into the same fault, so such a page shows its own ways out instead.
    const [stopped, ...echoes] = document.querySelectorAll(".kl-stopped");
    if (stopped) {
      for (const echo of echoes) echo.remove(); // Once Python has died, every later cell fails too.
      element("loading")?.remove();
      element("rendered_cells").style.display = "";
      stopped.closest("details")?.toggleAttribute("open", true);
      stopped.scrollIntoView({ block: "center" });
    }
    const { baseUrl, kernelId } = JSON.parse(element("jupyter-config-data").textContent);
    const checkTheKernel = async () => {
      // These checks must not keep an idle Binder alive.
      const address = `${baseUrl}api/kernels/${kernelId}?no_track_activity=1`;
      // JupyterHub wants the token even on a request that only reads.
      const reply = await fetch(address, { headers: { "X-XSRFToken": xsrf } }).catch(() => null);
      element("kernel-gone").hidden = Boolean(reply?.ok);
    };
    if (!stopped) setInterval(checkTheKernel, 4000);
    addEventListener("pagehide", () => {
      navigator.sendBeacon(`${baseUrl}ktane-lab/leave/${kernelId}`, new URLSearchParams({ _xsrf: xsrf }));
    });
    // The Back button may bring a page back without its kernel.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  });
})();
