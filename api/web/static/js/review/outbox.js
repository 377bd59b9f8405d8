// Decisions on their way to the server. The screen moves on at once, so each is written down until the server has
// taken it: a refusal, a lost connection or a closed tab leaves it here, to be seen and dealt with.
import { mutate } from "../lib/mutations.js";
import { viewer } from "../lib/viewer.js";

const PREFIX = `outbox ${new URL(".", location).pathname} ${viewer.name} `;
const UNCONFIRMED = { code: "UNAVAILABLE", message: "The page was closed before the server confirmed it." };

const sending = new Set();
let line = Promise.resolve();

export const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event("change"));

addEventListener("beforeunload", (event) => sending.size && event.preventDefault());

/** Those that were not saved, oldest first: { key, words, name, given, code, message }. */
export const unsaved = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX) && !sending.has(key))
    .sort()
    .map((key) => ({ ...JSON.parse(localStorage.getItem(key)), key }));

export const inFlight = () => sending.size;
export const settled = () => line;

export function discard(key) {
  localStorage.removeItem(key);
  tell();
}

/**
 * Sends one mutation at a time, in order. `outcome` gives the server's answer, or null if nothing was saved.
 * Arguments that depend on an earlier answer are given as a function, which gives nothing to call the mutation off.
 */
export function send(words, name, given) {
  const key = `${PREFIX}${Date.now()} ${Math.random()}`;
  const write = ({ code, message }) => localStorage.setItem(key, JSON.stringify({ words, name, given, code, message }));
  write(UNCONFIRMED);
  sending.add(key);
  tell();
  line = line.then(async () => {
    if (typeof given === "function") given = await given();
    const outcome = given && (await mutate(name, given).catch(write));
    if (outcome || !given) localStorage.removeItem(key);
    sending.delete(key);
    tell();
    return outcome || null;
  });
  return { key, outcome: line };
}
