// Draw the plots of the section that is shown, and save them. Python has written every spec.

const { plots, themes } = readJson("plot-data");
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const SAVED_WIDTH = 700;
const PNG_SCALE = 3;
// For each plot's element, the view that is drawn in it, and what was last asked of it.
const views = new Map();
const requests = new Map();

function showPlots(section, choice) {
  const figures = all(".plot", section);
  for (const figure of figures) figure.hidden = !Object.hasOwn(plots[figure.id], choice.scope);
  for (const figure of figures.filter(({ hidden }) => !hidden)) drawPlot(figure, choice);
}

/** Draw a plot in the page's theme, with its notes as text under it. A later request overtakes an earlier one. */
async function drawPlot(figure, choice) {
  const drawing = figure.querySelector(".drawing");
  const request = JSON.stringify([choice, drawing.clientWidth, darkMode.matches]);
  if (requests.get(figure) === request) return;
  requests.set(figure, request);
  figure.ariaBusy = "true";

  const { title, ...spec } = await specOf(figure, choice, drawing.clientWidth);
  if (requests.get(figure) !== request) return;
  const holder = document.createElement("div");
  const config = { ...themes[darkMode.matches ? "dark" : "light"], background: null };
  const view = spec.datasets.figures.length ? await render(holder, spec, config) : null;
  if (requests.get(figure) !== request) return view?.finalize();
  views.get(figure)?.finalize();
  views.set(figure, view);
  drawing.replaceChildren(holder);
  figure.querySelector(".tools").hidden = !view;
  figure.querySelector(".note").textContent = view?.signal("labels").notes.join(" ") ?? "This model has no such figures.";
  figure.ariaBusy = null;
}

/** Unpack the widest spec of a plot that fits, with only the chosen model's figures. */
async function specOf(figure, choice, room) {
  const bytes = Uint8Array.from(atob(plots[figure.id][choice.scope]), (character) => character.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { datasets, specs } = await new Response(unzipped).json();
  const widths = Object.keys(specs).map(Number);
  const width = widths.findLast((one) => one <= room) ?? widths[0];
  const isKept = (record) => choice.entrant === null || record.keys.model === modelName(choice.entrant);
  return { ...specs[width], datasets: { figures: datasets.figures.filter(isKept) } };
}

/** With `ast`, Vega interprets its expressions. The page's policy lets no code be made from text. */
async function render(holder, spec, config) {
  const options = { config, ast: true, actions: false, defaultStyle: false, renderer: "svg" };
  const { view } = await vegaEmbed(holder, spec, { ...options, tooltip: { theme: darkMode.matches ? "dark" : "light" } });
  return view;
}

/** Save a plot with its title and notes. It is dark on white in either theme, as a paper needs it. */
async function savePlot(figure, format) {
  const choice = choiceOf(readAddress());
  const spec = await specOf(figure, choice, Math.max(SAVED_WIDTH, figure.clientWidth));
  const view = await render(document.createElement("div"), spec, themes.light);
  const name = [figure.id, choice.scope, choice.entrant === null ? "" : modelName(choice.entrant)].join(" ");
  const link = document.createElement("a");
  link.href = await view.toImageURL(format, format === "png" ? PNG_SCALE : 1);
  link.download = `${name.match(/\w+/g).join("-").slice(0, 100)}.${format}`;
  link.click();
  view.finalize();
}

function listenToPlots() {
  for (const button of all("[data-save]")) {
    button.addEventListener("click", () => savePlot(button.closest(".plot"), button.dataset.save));
  }
  const redraw = () => {
    const state = readAddress();
    showPlots(byId(state.section), choiceOf(state));
  };
  darkMode.addEventListener("change", redraw);
  addEventListener("resize", redraw);
}
