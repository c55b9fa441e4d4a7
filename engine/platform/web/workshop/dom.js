// Builds elements. A string always becomes a text node, so a mission's text can never be markup.

export const byId = (id) => document.getElementById(id);

/** Takes "tag.class.class". Children that are null, undefined or false are left out. */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function button(label, onclick, selector = "button") {
  return Object.assign(element(selector, label), { type: "button", onclick });
}
