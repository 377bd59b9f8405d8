import { answerIn, credentials, unreachable } from "../lib/api.js";
import { field, form, select } from "../lib/controls.js";
import { panel } from "../lib/display.js";
import { fill, h } from "../lib/dom.js";
import { address } from "../lib/url.js";
import { STATUSES } from "../lib/wording.js";

export const EXPORTS = "exports { name description statuses }";

/** Fetched, and not merely linked to, so that a refusal or a broken transfer is told and never saved as the file. */
async function download({ name, status }) {
  const broken = () => Promise.reject(unreachable());
  const response = await fetch(address(`export/${name}`, { status }), { headers: credentials }).catch(broken);
  if (!response.ok) answerIn(response.status, await response.text());
  const [, file] = response.headers.get("content-disposition").match(/filename="(.+)"/);
  const href = URL.createObjectURL(await response.blob().catch(broken));
  h("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportPanel(exports) {
  const which = h("div");
  const offerStatuses = () => {
    const { statuses } = exports.find(({ name }) => name === format.value);
    const options = Object.fromEntries(statuses.map((status) => [status, STATUSES[status.toUpperCase()] ?? "All"]));
    fill(which, statuses.length > 0 && field("Relations", select(options, statuses[0], { name: "status" })));
  };
  const format = select(
    Object.fromEntries(
      exports.map(({ name, description }) => [
        name,
        name.length > 4 ? description : `${name.toUpperCase()}: ${description}`,
      ]),
    ),
    "csv",
    { name: "name", onchange: offerStatuses },
  );
  offerStatuses();
  return panel("Export", form([field("Format", format), which], h("button", "Download"), download));
}
