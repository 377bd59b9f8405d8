const form = document.querySelector("form");
const problem = form.querySelector("[role=alert]");

function proceed() {
  // Only ever to one of our own pages, whatever the address asks for.
  const wanted = new URLSearchParams(location.search).get("next") ?? "";
  location.replace(`./${/^[a-z-]*(\?.*)?$/.test(wanted) ? wanted : ""}`);
}

function complain(message) {
  problem.textContent = message;
  problem.hidden = false;
}

async function signIn(token) {
  try {
    const headers = { Authorization: `Bearer ${encodeURIComponent(token.trim())}` };
    const response = await fetch("./session", { method: "POST", headers });
    if (response.ok) proceed();
    else if (response.status === 401)
      complain("That token is not known, or has been revoked. Check that you copied all of it.");
    else complain(`The server refused to sign you in (status ${response.status}). Try again in a moment.`);
  } catch {
    complain("The server cannot be reached. Check that it is running, and try again.");
  }
}

async function arrive() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  history.replaceState(null, "", location.pathname + location.search);
  if (linked) signIn(linked);
  // A link that was followed from another site comes without the cookie, though the session may be alive.
  else if ((await (await fetch("./session")).json()).signedIn) proceed();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(form.querySelector("input").value);
});
addEventListener("hashchange", arrive);
arrive();
