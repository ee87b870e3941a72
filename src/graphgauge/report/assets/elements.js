// Find and make elements. Text from a model only ever goes in through textContent.

const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const readJson = (id) => JSON.parse(byId(id).textContent);
const thousands = (count) => count.toLocaleString("en-US");

/** Add an element with some text to the end of a parent, and return it. */
function add(parent, tag, text = "", className = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  element.className = className;
  return parent.appendChild(element);
}

/** Show a message for a moment. A screen reader says it. */
function announce(message) {
  const toast = byId("toast");
  toast.textContent = message;
  clearTimeout(announce.timer);
  announce.timer = setTimeout(() => toast.replaceChildren(), 2500);
}
