// Starts the page: the account's buttons, and then the screen that the server named.
import { capitalised } from "./lib/format.js";
import { load } from "./lib/states.js";
import { toastFailure } from "./lib/toast.js";
import { showUnsaved } from "./review/unsaved.js";

const THEMES = ["system", "light", "dark"];
const root = document.documentElement;
const themeButton = document.querySelector("#theme");

function setTheme(theme) {
  root.dataset.theme = theme;
  localStorage.setItem("theme", theme);
  themeButton.textContent = theme === "system" ? "Theme" : capitalised(theme);
  themeButton.setAttribute("aria-label", `Theme: ${theme}`);
}

setTheme(root.dataset.theme);
themeButton.addEventListener("click", () => setTheme(THEMES[(THEMES.indexOf(root.dataset.theme) + 1) % THEMES.length]));
document.querySelector("#sign-out").addEventListener("click", async () => {
  await fetch("./session", { method: "DELETE" });
  location.assign("./sign-in");
});

// Whatever fails and is not handled nearer by is still told.
addEventListener("error", (event) => event.error && toastFailure(event.error));
addEventListener("unhandledrejection", (event) => toastFailure(event.reason));

showUnsaved(document.querySelector("#unsaved"));

const main = document.querySelector("[data-screen]");
if (main) {
  const { default: screen } = await import(`./screens/${main.dataset.screen}.js`);
  const refresh = () => load(main, () => screen(refresh), { level: "h1" });
  refresh();
}
