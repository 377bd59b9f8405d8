import { viewer } from "./viewer.js";
import { plainly } from "./wording.js";

export const credentials = { "X-CSRF-Token": viewer.csrf };

class Refusal extends Error {
  constructor(message, code) {
    super(
      code === "UNAUTHENTICATED" ? "You have been signed out. Reload the page to sign in again." : plainly(message),
    );
    this.code = code;
  }
}

export const unreachable = () => new Refusal("The server cannot be reached. Check your connection.", "UNAVAILABLE");

/** The JSON of a reply, or the first error in it. */
export function answerIn(status, text) {
  let body;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Refusal(`The server did not answer properly (status ${status}).`, "UNAVAILABLE");
  }
  const [error] = body.errors ?? [];
  if (error || status >= 400)
    throw new Refusal(error?.message ?? `Refused with status ${status}.`, error?.extensions?.code);
  return body;
}

export function post(body) {
  const headers = { ...credentials, "Content-Type": "application/json" };
  return fetch("./graphql", { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw unreachable();
  });
}

export async function ask(query, variables = {}) {
  const response = await post({ query, variables });
  return answerIn(response.status, await response.text()).data;
}

/** The value of a query's or mutation's only field. */
export const askOne = async (query, variables) => Object.values(await ask(query, variables))[0];

export const missing = (what) => new Refusal(`There is no such ${what}. It may have been removed.`, "NOT_FOUND");
