// List the examples of failure that the filters leave, with the true count of all such failures.

const failures = readJson("failure-data");
const PAGE_OF_FAILURES = 20;
let chosenExamples = [];
let chosenCount = 0;

function showFailures(state, choice) {
  const isWanted = (failure) =>
    (choice.entrant === null || failure.entrant === choice.entrant) &&
    ["*", failure.suite, `${failure.suite}/${failure.task}`].includes(choice.scope) &&
    (!state.status || failure.status === state.status);
  const words = state.search.toLowerCase();
  chosenCount = failures.counts.filter(isWanted).reduce((sum, { count }) => sum + count, 0);
  chosenExamples = failures.examples.filter((example) => isWanted(example) && (!words || holds(example, words)));
  byId("searched").hidden = !words || !chosenCount;
  byId("examples").replaceChildren();
  showMoreFailures();
  const first = byId("examples").firstChild;
  if (first) fillExample(first, chosenExamples[0]);
}

/** Tell whether any text of an example has these words, which are in lower case. */
function holds(example, words) {
  const item = failures.items[example.item];
  const texts = [item.id, item.question, item.prompt, example.reasoning, example.reply, ...example.reasons];
  return texts.some((text) => text.toLowerCase().includes(words));
}

function showMoreFailures() {
  const list = byId("examples");
  const start = list.children.length;
  for (const example of chosenExamples.slice(start, start + PAGE_OF_FAILURES)) addExample(list, example);
  const shown = list.children.length;
  byId("failure-count").textContent = chosenCount ? `${thousands(shown)} of ${thousands(chosenCount)} shown` : "No failures";
  byId("more").hidden = shown === chosenExamples.length;
  byId("rest").hidden = chosenExamples.length === chosenCount || !byId("searched").hidden;
}

/** Add an example's one line. The rest is made when it is opened. */
function addExample(list, example) {
  const details = add(list, "details", "", "example");
  const summary = add(details, "summary");
  add(summary, "span", example.status, `status ${example.status}`);
  add(summary, "b", `${example.suite}/${example.task}`);
  add(summary, "span", modelName(example.entrant), "model");
  add(summary, "span", example.reasons[0] ?? "", "reason");
  details.addEventListener("toggle", () => details.open && fillExample(details, example));
}

function listenToFailures() {
  byId("more").addEventListener("click", showMoreFailures);
  byId("enlarged").addEventListener("click", () => byId("enlarged").close());
}
