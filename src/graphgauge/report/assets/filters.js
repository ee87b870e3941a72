// Tie the controls to the address, and say which parts of the page the filters leave.

const MODELS = all("#model [data-entrant]");

/** Return what the filters ask for: an entrant's number or null, and a scope as `scopes.py` names it. */
function choiceOf(state) {
  if (!("filtered" in byId(state.section).dataset)) return { entrant: null, scope: "*" };
  const option = MODELS.find(({ value }) => value && value === state.model);
  const skill = state.section === "size" && state.skill ? `skill:${state.skill}` : "";
  return { entrant: option ? Number(option.dataset.entrant) : null, scope: state.task || state.suite || skill || "*" };
}

/** Return the name of the entrant with this number. */
function modelName(entrant) {
  return MODELS.find((option) => Number(option.dataset.entrant) === entrant).value;
}

/** Tell whether the filters leave a row or a column, which may list the scopes and entrants that it is shown for. */
function isChosen({ scopes = [], entrants = [] }, choice) {
  if (scopes.length && !scopes.includes(choice.scope)) return false;
  return !entrants.length || choice.entrant === null || entrants.includes(choice.entrant);
}

/** Show the sentences of a section that the filters leave. Their attributes list their scopes and entrants. */
function showSentences(section, choice) {
  for (const element of all(".filtered", section)) {
    const { scopes, entrants } = element.dataset;
    element.hidden = !isChosen({ scopes: scopes.split(" "), entrants: entrants?.split(" ").map(Number) }, choice);
  }
}

/** Set the controls to a state, and show those that its section has. */
function showFilters(state) {
  for (const name of SELECTS) byId(name).value = state[name];
  if (byId("search").value !== state.search) byId("search").value = state.search;
  for (const group of all("#task optgroup")) {
    group.hidden = Boolean(state.suite) && group.label !== state.suite;
  }
  const labels = all("#filters label");
  for (const label of labels) label.hidden = !label.dataset.sections.split(" ").includes(state.section);
  byId("filters").hidden = labels.every((label) => label.hidden);
  byId("clear").hidden = !labels.some((label) => !label.hidden && label.control.value);
}

function listenToFilters() {
  // A wider choice undoes the narrower ones that it would contradict.
  const undoes = { skill: { suite: "", task: "" }, suite: { skill: "", task: "" } };
  for (const name of SELECTS) {
    byId(name).addEventListener("change", (event) => go({ ...undoes[name], [name]: event.target.value }));
  }
  byId("search").addEventListener("input", (event) => amend({ search: event.target.value }));
  byId("clear").addEventListener("click", () => go(NO_FILTERS));
}
