const LEVELS = ["vocabulary", "reader", "curator", "admin"];
const { name, level, csrf } = document.body.dataset;
const atLeast = (needed) => LEVELS.indexOf(level) >= LEVELS.indexOf(needed);

/** Only decides which controls to show. The server checks every request for itself. */
export const viewer = {
  name,
  csrf,
  reads: atLeast("reader"),
  curates: atLeast("curator"),
  administers: atLeast("admin"),
};
