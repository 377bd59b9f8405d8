// Dropping files in.
import { answerIn, credentials, unreachable } from "../lib/api.js";
import { inlineField, select } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { address } from "../lib/url.js";

const KINDS = { "": "Judge by the format", entry: "Encyclopedia entries", text: "Ordinary texts" };

/** Gives the job's id. Only XMLHttpRequest tells how much has been sent. */
function send(file, options, progressed) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", address("upload", { name: file.name, ...options }));
    for (const header of Object.entries({ ...credentials, "Content-Type": "application/octet-stream" }))
      request.setRequestHeader(...header);
    request.upload.onprogress = ({ loaded, total }) => progressed(loaded / total || 0);
    request.onload = () => resolve(request);
    request.onerror = () => reject(unreachable());
    request.send(file);
  }).then(({ status, responseText }) => answerIn(status, responseText).job);
}

export function dropZone(started) {
  const source = h("input", { placeholder: "The file’s name", autocomplete: "off" });
  const kind = select(KINDS);
  const sending = h("ul.stack.tight", { "aria-live": "polite" });

  async function add(files, folders = []) {
    const options = { source: source.value.trim(), kind: kind.value };
    const complain = (row, name, reason) =>
      fill(row, h("p.notice.bad", h("strong", `${name} was not added. `), reason));
    const rows = files.map((file) =>
      h("li", `Sending ${file.name}`, h("progress", { "aria-label": file.name, value: 0 })),
    );
    sending.append(...rows);
    for (const [place, file] of files.entries()) {
      const row = rows[place];
      try {
        if (folders[place]) throw new Error("It is a folder: zip it, or drop the files that are in it.");
        started({ id: await send(file, options, (share) => (row.lastChild.value = share)) });
        row.remove();
      } catch (error) {
        complain(row, file.name, error.message);
      }
    }
  }

  const chosen = () => {
    add([...input.files]);
    input.value = "";
  };
  const input = h("input", { type: "file", multiple: true, hidden: true, onchange: chosen });
  const zone = h(
    "div.drop",
    h(
      "p.row",
      h("strong", "Drop files here, or"),
      h("button.primary", { onclick: () => input.click() }, "Choose files"),
      input,
    ),
    h(
      "p.soft.small",
      "Text, Markdown, HTML, PDF, Word, JSON Lines, tables, wiki dumps and PubMed files, zipped or not.",
    ),
    h("div.row.fields", inlineField("Source", source), inlineField("They are", kind)),
  );
  // The whole window takes a drop: a near miss would otherwise open the file in place of the workbench.
  for (const name of ["dragover", "dragleave", "drop"]) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name !== "drop") return;
      const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
      add(
        items.map((item) => item.getAsFile()),
        items.map((item) => item.webkitGetAsEntry()?.isDirectory),
      );
    });
  }
  addEventListener("beforeunload", (event) => sending.querySelector("progress") && event.preventDefault());
  return [zone, sending];
}
