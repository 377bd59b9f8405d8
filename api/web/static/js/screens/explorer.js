import { answerIn, post } from "../lib/api.js";
import { h } from "../lib/dom.js";

const EXAMPLE = `# Ctrl+Enter runs the query.
# Ctrl+Space completes a name.
# The book shows the schema.
{
  concepts(lemma: "city") {
    id
    lemmas
    definition
    ancestors {
      lemmas
    }
  }
}
`;

async function include(name) {
  const source = `./explorer/${name}`;
  // The server downloads GraphiQL on first use. A script tag could not tell why that failed.
  const response = await fetch(source);
  const text = await response.text();
  if (!response.ok) answerIn(response.status, text);
  const element = name.endsWith(".css") ? h("link", { rel: "stylesheet", href: source }) : h("script", { src: source });
  await new Promise((loaded, failed) => {
    element.addEventListener("load", loaded);
    element.addEventListener("error", () => failed(new Error(`${name} could not be loaded.`)));
    document.head.append(element);
  });
}

export default async function explorer() {
  for (const name of ["graphiql.css", "react.js", "react-dom.js", "graphiql.js"]) await include(name);
  const { theme } = document.documentElement.dataset;
  if (theme === "system") localStorage.removeItem("graphiql:theme");
  else localStorage.setItem("graphiql:theme", theme);

  const area = h("div.explorer");
  const fetcher = async (request) => (await post(request)).json();
  const options = { fetcher, defaultQuery: EXAMPLE, isHeadersEditorEnabled: false };
  window.ReactDOM.createRoot(area).render(window.React.createElement(window.GraphiQL, options));
  return [h("h1.unseen", "Query explorer"), area];
}
