// What a screen shows is in its address, so that it can be bookmarked and sent to a colleague.

export const parameters = () => Object.fromEntries(new URLSearchParams(location.search));

/** Addresses are relative, so the workbench also works under a proxy's prefix. */
export function address(page, values = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null && value !== "");
  return `./${page}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** `step` makes it a step that the Back button retraces. */
export function setParameters(values, { step = false } = {}) {
  history[step ? "pushState" : "replaceState"](null, "", address(location.pathname.split("/").pop(), values));
}
