import { askOne } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { badge, heading, meter, panel } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { empty } from "../lib/states.js";
import { CLAIM, statusBadge } from "../parts/claim.js";
import { SPANS } from "../parts/evidence.js";
import { markedText } from "../parts/marked-text.js";

const EXTRACT = `query($text: String!, $title: String, $kind: DocumentKind) {
  extract(text: $text, title: $title, kind: $kind) { confidence relation { ${CLAIM} } sentences { ${SPANS} } }
}`;
const EXAMPLE = {
  title: "Nyckelharpa",
  text: "The nyckelharpa is a stringed instrument from Sweden. It is played in cities such as Uppsala and Gävle.",
};

async function findings({ title, text }) {
  const found = await askOne(EXTRACT, { text, title: title.trim() || null, kind: title.trim() ? "ENTRY" : "TEXT" });
  if (!found.length)
    return h(
      "div.panel",
      empty("No relation was found", "It looks for sentences that say what something is, or what it is part of."),
    );
  const evidence = found.flatMap(({ relation, confidence, sentences }) =>
    sentences.map((sentence) => ({ ...sentence, relation: { ...relation, confidence } })),
  );
  const verdict = (relation) =>
    h(
      "span.row",
      meter(relation.confidence),
      relation.status === "CANDIDATE" ? badge("Would be proposed", "caution") : statusBadge(relation),
    );
  return panel(`${count(found.length, "relation")} found`, await markedText(text, evidence, verdict));
}

export default function tryText() {
  const title = h("input", { name: "title", autocomplete: "off" });
  const text = h("textarea.serif", { name: "text", rows: 6, required: true, autofocus: true });
  const results = h("div", { role: "status" });
  const useExample = () => {
    [title.value, text.value] = [EXAMPLE.title, EXAMPLE.text];
    asking.requestSubmit();
  };
  const fields = [
    field("Text", text),
    field("Title (optional)", title, "With a title, the text is read as an encyclopedia entry about it."),
  ];
  const asking = form(
    fields,
    [h("button", { type: "button", onclick: useExample }, "Use an example"), h("button.primary", "Find relations")],
    async (values) => {
      fill(results, h("p.loading", "Reading…"));
      try {
        fill(results, await findings(values));
      } finally {
        results.querySelector(".loading")?.remove();
      }
    },
  );
  return [heading("Try a text", "See what would be proposed. Nothing is stored."), h("div.panel", asking), results];
}
