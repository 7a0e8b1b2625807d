// Fit each slide to a stage of 1280 by 720, and step through them.
const SMALLEST = 28, LARGEST = 44, NOTEBOOK_TYPE = 14;
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "], BACK = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];
const [stage, back, next, place] = ["stage", "back", "next", "place"].map(id => document.getElementById(id));
const slides = stage.getElementsByTagName("section");
let current = 0;

function resize(slide, type, zoom) {
  slide.style.setProperty("--type", `${type}px`);
  slide.style.setProperty("--zoom", zoom);
}

function fits(main, type, zoom) {
  resize(main.parentNode, type, zoom);
  return main.scrollHeight <= main.clientHeight && main.scrollWidth <= main.clientWidth;
}

function carryOver(main, block) {
  const slide = main.parentNode.cloneNode(true);
  slide.classList.remove("shown");
  slide.lastChild.replaceChildren(...block);
  main.parentNode.after(slide);
}

// A list may break between its items, so each becomes a list of its own.
function loosenLists(main) {
  for (const list of main.querySelectorAll(":scope > ol, :scope > ul")) {
    list.replaceWith(...[...list.children].map((item, at) => {
      const single = list.cloneNode();
      single.start = list.start + at;
      single.append(item);
      return single;
    }));
  }
}

function putBeside(main) {
  const [figure, ...others] = main.querySelectorAll("figure");
  if (!figure || others.length || main.children.length < 2) return false;
  const blocks = [...main.children], words = document.createElement("div");
  resize(main.parentNode, SMALLEST, 1);
  figure.style.width = "max-content";
  const squarish = figure.offsetWidth < 1.7 * figure.offsetHeight && figure.offsetWidth < 730;
  figure.style.width = "";
  if (!squarish) return false;
  words.append(...blocks.filter(block => block !== figure));
  main.append(words);
  main.classList.add("beside");
  if (fits(main, SMALLEST, 1)) return true;
  main.classList.remove("beside");
  main.replaceChildren(...blocks);
  return false;
}

// The lower half of a tall table goes to a new slide, under a copy of its first row.
function halveTables(main) {
  const most = table => table.style.fontFamily ? 14 : 2; // A grid of letters stays whole if it can.
  const tall = block => [...block.querySelectorAll("table")].filter(table => table.rows.length > most(table));
  if (!tall(main).length) return false;
  const rest = main.firstElementChild.cloneNode(true);
  const half = table => Math.ceil((table.rows.length + 1) / 2);
  for (const table of tall(main)) [...table.rows].slice(half(table)).forEach(row => row.remove());
  for (const table of tall(rest)) [...table.rows].slice(1, half(table)).forEach(row => row.remove());
  carryOver(main, [rest]);
  return true;
}

// A cell may show several things, one below another. If they are too tall together, they part.
function unstack(figure) {
  const parts = [...figure.querySelectorAll(':scope > div > [style="margin:0 0 8px"]')];
  if (figure.offsetHeight <= figure.parentNode.clientHeight || !parts.length) return;
  const figures = parts.map(part => {
    const single = figure.cloneNode();
    single.append(...part.childNodes);
    return single;
  });
  figure.replaceWith(...figures);
  figures.forEach(unstack);
}

function paginate(main) {
  resize(main.parentNode, SMALLEST, 1);
  main.querySelectorAll("figure").forEach(unstack);
  const carried = [];
  while (main.children.length > 1 && !fits(main, SMALLEST, 2)) {
    carried.unshift(main.removeChild(main.lastElementChild));
  }
  if (carried.length) carryOver(main, carried);
  while (!fits(main, SMALLEST, 2) && halveTables(main));
}

function fit(slide, {type, zoom}) {
  const main = slide.lastChild, prose = slide.classList.contains("prose");
  slide.classList.add("shown");
  loosenLists(main);
  if (!putBeside(main) && prose) {
    if (!fits(main, SMALLEST, 2)) main.querySelector(".again")?.remove();
    paginate(main);
  }
  while (type > SMALLEST && !fits(main, type, type / NOTEBOOK_TYPE * 1.2)) type -= 2;
  while (type > NOTEBOOK_TYPE && !fits(main, type, 1)) type -= 1; // Only if nothing else will do.
  while (main.querySelector("img") && zoom > 1 && !fits(main, type, zoom)) zoom -= 0.125;
  slide.classList.remove("shown");
  return {type, zoom};
}

// A grid's cells are made for one letter, so numbers of two digits would run together.
function narrowNumbers() {
  for (const cell of stage.querySelectorAll('figure [style*="width:1.6em"]')) {
    if (/^\d\d$/.test(cell.textContent)) cell.innerHTML = `<span class="narrow">${cell.innerHTML}</span>`;
  }
}

function fitAll() {
  for (const image of document.images) image.style.setProperty("--width", `${image.getAttribute("width")}px`);
  const sizes = new Map(), groupOf = slide => slide.dataset.group || slide;
  for (const slide of slides) { // The list is live, so it takes in new slides.
    sizes.set(groupOf(slide), fit(slide, sizes.get(groupOf(slide)) ?? {type: LARGEST, zoom: 4}));
  }
  for (const slide of slides) {
    const {type, zoom} = sizes.get(groupOf(slide));
    resize(slide, type, zoom);
  }
}

function go(number) {
  slides[current].classList.remove("shown");
  current = Math.max(0, Math.min(number, slides.length - 1));
  slides[current].classList.add("shown");
  place.textContent = `${current + 1} / ${slides.length}`;
  back.disabled = current === 0;
  next.disabled = current === slides.length - 1;
  history.replaceState(null, "", `#${current + 1}`); // A reload comes back to this slide.
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (FORWARD.includes(event.key)) go(current + 1);
  else if (BACK.includes(event.key)) go(current - 1);
  else if (event.key === "Home") go(0);
  else if (event.key === "End") go(slides.length);
  else return;
  event.preventDefault();
  document.activeElement.blur(); // Or Space would also press the button that was last clicked.
}

function fillWindow() {
  stage.style.transform = `scale(${Math.min(innerWidth / 1280, innerHeight / 720)})`;
}

addEventListener("load", () => {
  narrowNumbers();
  fitAll();
  fillWindow();
  go((parseInt(location.hash.slice(1)) || 1) - 1);
  addEventListener("keydown", onKey);
  addEventListener("resize", fillWindow);
  back.onclick = () => go(current - 1);
  next.onclick = () => go(current + 1);
});
