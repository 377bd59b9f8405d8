import { action } from "./controls.js";
import { fill, h } from "./dom.js";
import { keepingFocus } from "./focus.js";

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

/** A Relay connection with a "Show more" button. `fetchPage(after)` gives a page, `show(nodes)` all of them so far. */
export async function paged(fetchPage, show, nothing) {
  const area = h("div.stack.tight", { tabindex: -1 });
  const nodes = [];
  const extend = async (after) => {
    const { nodes: added, pageInfo } = await fetchPage(after);
    nodes.push(...added);
    const more =
      pageInfo.hasNextPage &&
      h(
        "div.row",
        action("button", "Show more", () => extend(pageInfo.endCursor)),
      );
    keepingFocus(area, () => fill(area, nodes.length || more ? [show(nodes), more] : nothing));
  };
  await extend(null);
  return area;
}

/** Every node of a connection, or the first `most` of them. */
export async function everything(fetchPage, most = Infinity) {
  const nodes = [];
  for (let pageInfo = { hasNextPage: true, endCursor: null }; pageInfo.hasNextPage && nodes.length < most;) {
    const page = await fetchPage(pageInfo.endCursor);
    nodes.push(...page.nodes);
    pageInfo = page.pageInfo;
  }
  return nodes.slice(0, most);
}
