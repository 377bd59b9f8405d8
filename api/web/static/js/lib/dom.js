// All of the page is built here, from elements and text nodes. No string is ever parsed as markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, rest);
}

/** h("a.quiet", { href }, "words"). The attributes are optional; empty children are left out, and arrays flattened. */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

export const svg = (selector, ...rest) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);

export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of present(children)) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

export const joined = (parts, separator) =>
  present(parts).flatMap((part, index) => (index ? [separator, part] : [part]));

let lastId = 0;
export const newId = () => `part-${++lastId}`;
