// Keep the section, the filters and the order of each table in the address, as in #section=weak&suite=ladder.

const SECTIONS = all("main > section").map((section) => section.id);
const SELECTS = ["model", "skill", "suite", "task", "status"];
const NO_FILTERS = { model: "", skill: "", suite: "", task: "", status: "", search: "" };

/** Return what the address asks for. A value that this page does not have is left out. */
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const state = { section: SECTIONS.find((id) => id === given.get("section")) ?? SECTIONS[0] };
  for (const name of SELECTS) {
    const isKnown = [...byId(name).options].some((option) => option.value === given.get(name));
    state[name] = isKnown ? given.get(name) : "";
  }
  if (state.task) state.suite = state.task.split("/")[0];
  if (state.suite) state.skill = "";
  state.search = given.get("search") ?? "";
  for (const table of all(".table")) state[table.id] = given.get(table.id) ?? "";
  return state;
}

/** Return the address of a state. */
function addressOf(state) {
  return `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
}

/** Return the address of an entrant's failures under some filters, and no others. */
function addressOfFailures(state, entrant, filters) {
  return addressOf({ ...state, ...NO_FILTERS, ...filters, section: "failures", model: modelName(entrant) });
}

/** Change some of the state, as a step that Back undoes. */
function go(changes) {
  location.hash = addressOf({ ...readAddress(), ...changes });
  showPage();
}

/** Change some of the state, without a step in the history. */
function amend(changes) {
  location.replace(addressOf({ ...readAddress(), ...changes }));
  showPage();
}
