// The steps and how each one stands. A click on a step drills it.
import { make, makeButton } from "../../ui/dom.js";

/**
 * @typedef {{id: string, title: string, mastery: string, sign: string, said: string, when: string, due: boolean}} Step
 * @typedef {object} Steps
 * @property {{title: string, counts: string, steps: Step[]}[]} groups
 * @property {string} step The step that is being asked about.
 * @property {string[]} levels The difficulties to choose from, if any.
 * @property {string} level
 * @property {string} number The drill's number, or "" if no drill is open.
 */

/** @type {import("@anywidget/types").Render<Steps>} */
const render = ({ model, el }) => {
  const [levels, list] = [make("div", "practise-levels"), make("div", "practise-list")];
  const number = Object.assign(make("input", "kl-box"), { inputMode: "numeric", maxLength: 24 });
  const numbering = make("form", "", make("label", "", "Its number", number), make("button", "kl-button", "Go"));
  const options = make("details", "practise-number", make("summary", "", "Go to a question"), numbering);
  // On a narrow screen the steps wait behind this button, so that the question comes first.
  const opener = makeButton("Choose a step", () => showTheSteps(opener.ariaExpanded !== "true"), "practise-opener");
  levels.role = "group";
  levels.ariaLabel = "Difficulty";
  el.append(opener, make("div", "practise-choices", levels, list, options));

  /** @param {boolean} shown */
  const showTheSteps = (shown) => void (opener.ariaExpanded = `${shown}`);
  /** @param {Record<string, string>} choice */
  const choose = (choice) => {
    showTheSteps(false);
    model.send(choice);
  };
  numbering.onsubmit = (event) => {
    event.preventDefault();
    choose({ number: number.value });
  };

  /** @param {Step} step */
  const tile = (step) => {
    const button = makeButton("", () => choose({ step: step.id }), `practise-step practise-${step.mastery}`);
    const sign = make("span", "practise-sign", step.sign);
    const words = [step.said, step.when].filter(Boolean);
    sign.ariaHidden = "true";
    button.append(sign, make("span", "practise-name", step.title), ...words.map((each) => make("small", "", ` ${each}`)));
    button.title = words.join("; ");
    button.classList.toggle("practise-due", step.due);
    if (step.id === model.get("step")) button.ariaCurrent = "true";
    return button;
  };

  const draw = () => {
    levels.replaceChildren(
      ...model.get("levels").map((level) => {
        const button = makeButton(level, () => choose({ level }), "practise-pill");
        button.ariaPressed = `${level === model.get("level")}`;
        return button;
      }),
    );
    list.replaceChildren(
      ...model.get("groups").flatMap(({ title, counts, steps }) => [
        make("div", "practise-group", make("h2", "kl-caption", title), make("span", "", counts)),
        ...steps.map(tile),
      ]),
      make("p", "practise-key", "○ new   ◐ learning   ● mastered   ", make("mark", "", "due")),
    );
    options.hidden = !model.get("number");
    number.value = model.get("number");
  };

  for (const name of ["groups", "step", "levels", "level", "number"]) model.on(`change:${name}`, draw);
  showTheSteps(false);
  draw();
};

export default { render };
