// A box for each ciphertext letter, in which a guess is typed. A new letter replaces the old one.
export default {
  render({ model, el }) {
    el.classList.add("ktane-guesses");

    const showGuesses = () => {
      const guesses = model.get("guesses");
      for (const box of el.querySelectorAll("input")) {
        box.value = guesses[box.name] ?? "";
        box.ariaInvalid = Object.values(guesses).filter((guess) => guess === box.value).length > 1;
      }
    };
    const tell = (name, value) => {
      model.set(name, value);
      model.save_changes();
    };
    const cell = ([letter, count]) => {
      const label = document.createElement("label");
      label.innerHTML = `<small>${count}×</small><b>${letter}</b><input name="${letter}"
        aria-label="${letter} is" autocomplete="off" spellcheck="false">`;
      const box = label.querySelector("input");
      box.onfocus = () => (box.select(), tell("lit", letter));
      box.oninput = () => {
        const { [letter]: old, ...others } = model.get("guesses");
        const typed = box.value.slice(0, box.selectionStart).normalize("NFD").toUpperCase();
        const guess = box.value && (typed.match(/[A-Z]/g)?.at(-1) ?? old);
        tell("guesses", guess ? { ...others, [letter]: guess } : others);
        showGuesses();
        box.select();
      };
      box.onkeydown = (event) => {
        const next = { ArrowLeft: label.previousSibling, ArrowRight: label.nextSibling }[event.key];
        if (next) event.preventDefault(), next.querySelector("input").focus();
      };
      return label;
    };
    const build = () => {
      el.replaceChildren(...model.get("tally").map(cell));
      showGuesses();
    };
    const pressed = (event) => {
      const panel = el.closest(".ktane-panel");
      if (!panel?.contains(event.target)) return;
      panel.tabIndex = -1; // So that a click on its text leaves the keyboard in the panel.
      const word = event.target.closest(".ktane-word")?.firstChild.firstChild;
      if (!word) return;
      const { left, width } = word.getBoundingClientRect();
      const letter = word.textContent[Math.floor(((event.x - left) / width) * word.textContent.length)];
      const box = [...el.querySelectorAll("input")].find((each) => each.name === letter);
      if (box) event.preventDefault(), box.focus({ preventScroll: true });
    };
    const listening = new AbortController();
    window.addEventListener("mousedown", pressed, { capture: true, signal: listening.signal });
    model.on("change:tally", build);
    model.on("change:guesses", showGuesses);
    build();
    return () => listening.abort();
  },
};
