import { inlineField, searchBox, select } from "./controls.js";
import { h } from "./dom.js";
import { loaded } from "./states.js";
import { parameters, setParameters } from "./url.js";

/** Results that follow the address, and makers of the controls that change it. `produce` gets its parameters. */
export function listing(produce) {
  const results = loaded(() => produce(parameters()));
  function set(name, value) {
    setParameters({ ...parameters(), [name]: value });
    results.reload();
  }
  return {
    results,
    search: (label, name = "q") =>
      h(
        "div.grow",
        searchBox(label, parameters()[name], (text) => set(name, text)),
      ),
    menu: (label, name, options) =>
      inlineField(label, select(options, parameters()[name], { onchange: ({ target }) => set(name, target.value) })),
  };
}
