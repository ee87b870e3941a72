// Text from a model only ever goes in through textContent.
const failures = JSON.parse(document.getElementById("data").textContent);
const [list, more, search, matches] = ["list", "more", "search", "matches"].map((id) => document.getElementById(id));
const filters = ["model", "task", "status"].map((id) => document.getElementById(id));
const PAGE = 20;
let chosen = [];

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function addText(parent, title, text) {
  add(parent, "h3", title);
  add(parent, "pre", text || "(none)");
}

function addFailure(failure) {
  const details = add(list, "details");
  const summary = add(details, "summary");
  add(summary, "i", "", `swatch ${failure.status}`);
  add(summary, "b", `${failure.task}: ${failure.status}`);
  add(summary, "span", failure.reasons[0]);
  const sides = add(details, "div", "", "sides");
  const [asked, answered] = [add(sides, "div"), add(sides, "div")];
  addText(asked, `Prompt of ${failure.id}`, failure.prompt);
  for (const png of failure.pictures) {
    Object.assign(add(asked, "img"), { src: `data:image/png;base64,${png}`, alt: "The item's picture" });
  }
  addText(answered, `Reply of ${failure.model}`, failure.reply);
  addText(answered, "Answer read", failure.read);
  addText(answered, "Reason", failure.reasons.join("\n"));
  addText(answered, "One right answer", failure.expected);
}

function showMore() {
  chosen.slice(list.children.length, list.children.length + PAGE).forEach(addFailure);
  more.hidden = list.children.length >= chosen.length;
}

function choose() {
  const words = search.value.toLowerCase();
  const holds = (failure) => [failure.id, failure.prompt, failure.reply, ...failure.reasons].join().toLowerCase().includes(words);
  chosen = failures.filter((failure) => filters.every(({ id, value }) => !value || failure[id] === value) && holds(failure));
  matches.textContent = `${chosen.length} found`;
  list.replaceChildren();
  showMore();
}

for (const filter of filters) {
  for (const value of [...new Set(failures.map((failure) => failure[filter.id]))].sort()) {
    add(filter, "option", value).value = value;
  }
}
for (const control of [...filters, search]) control.addEventListener("input", choose);
more.addEventListener("click", showMore);
choose();
