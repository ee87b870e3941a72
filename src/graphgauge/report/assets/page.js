// Show the page that the address asks for, at the start and whenever the address changes.

const trends = readJson("trend-data");
let shownAddress = null;
let shownSection = null;

function showPage() {
  const state = readAddress();
  if (addressOf(state) === shownAddress) return;
  shownAddress = addressOf(state);
  showNavigation(state);
  showFilters(state);

  const section = byId(state.section);
  const choice = choiceOf(state);
  showSentences(section, choice);
  for (const table of all(".table", section)) showTable(table, state, choice);
  for (const notice of all(".no-results", section)) notice.hidden = all(".table:not([hidden])", section).length > 0;
  for (const link of all("a[data-task]", section)) {
    link.href = addressOfFailures(state, Number(link.dataset.entrant), { task: link.dataset.task });
  }
  showPlots(section, choice);
  if (state.section === "size") byId("trend").textContent = trends.find((one) => isChosen(one, choice))?.text ?? "";
  if (state.section === "failures") showFailures(state, choice);
}

/** Show one section, and make the links to the others keep the filters. */
function showNavigation(state) {
  for (const id of SECTIONS) byId(id).hidden = id !== state.section;
  for (const link of all("nav a")) {
    link.href = addressOf({ ...state, section: link.dataset.section });
    link.ariaCurrent = link.dataset.section === state.section ? "page" : null;
  }
  if (shownSection && shownSection !== state.section) scrollTo(0, 0);
  shownSection = state.section;
}

addEventListener("hashchange", showPage);
listenToFilters();
listenToHeadings();
listenToCopyButtons();
listenToPlots();
listenToFailures();
showPage();
