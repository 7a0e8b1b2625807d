// A file chooser. It sends each file's name and size, and its bytes if they are within the limit.

/** @type {import("@anywidget/types").Render<{description: string, limit: number, multiple: boolean}>} */
const render = ({ model, el }) => {
  const button = document.createElement("button");
  const input = document.createElement("input");
  button.className = "jupyter-widgets jupyter-button widget-button ktane-once";
  button.textContent = model.get("description");
  button.onclick = () => input.click();
  input.type = "file";
  input.hidden = true;
  input.multiple = model.get("multiple");
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    for (const file of files) {
      const bytes = file.size <= model.get("limit") ? [await file.arrayBuffer()] : [];
      const about = { name: file.name, size: file.size, last: file === files.at(-1) };
      model.send(about, undefined, bytes);
    }
    input.value = "";
  };
  el.append(button, input);
};

export default { render };
