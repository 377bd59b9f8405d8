const stops = (area) => [...area.querySelectorAll("a[href], button, input, select, textarea, summary")];
const nameOf = (element) => element.ariaLabel ?? element.textContent;

/** Redraw an area without sending the keyboard back to the top of the page. */
export function keepingFocus(area, redraw) {
  const before = document.activeElement;
  const place = stops(area).indexOf(before);
  redraw();
  if (place < 0 || before.isConnected) return;
  const successor = stops(area)[place];
  // Another control in the same place is not given the focus, or a second Enter would act on it.
  const target = successor && nameOf(successor) === nameOf(before) ? successor : (successor?.closest("li, tr") ?? area);
  if (target !== successor) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
