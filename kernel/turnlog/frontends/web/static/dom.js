// Whatever comes from a log goes in as text. Only the renderer's own SVG goes in as markup.

export const byId = (id) => document.getElementById(id);

/** An element from a name such as "p.note", its properties, and children; false ones are left out. */
export function make(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function toggle(label, on, onclick, ...children) {
  return make("button", { type: "button", ariaPressed: String(on), onclick }, label, " ", ...children);
}

export function drawn(name, markup) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  element.innerHTML = markup;
  return element;
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
