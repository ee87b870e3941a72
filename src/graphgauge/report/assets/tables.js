// Filter, sort and show the tables. Python has written every cell.

const { tables, cells, titleEndings } = readJson("table-data");

/** Return the columns and rows of a table that the filters leave, in the order that the address gives. */
function currentTable(id, state, choice) {
  const table = tables[id];
  const columns = table.columns.map((column, at) => ({ ...column, at })).filter((column) => isChosen(column, choice));
  const rows = table.rows
    .filter((row) => isChosen(row, choice))
    .map((row) => ({
      names: row.names.map((number) => cells[number]),
      cells: columns.map((column) => cells[row.cells[column.at]]),
      failures: row.failures,
    }))
    .filter((row) => hasFigures(row, columns));
  const order = orderOf(state[id], columns);
  if (order) rows.sort((a, b) => compareRows(a, b, order));
  return { ...table, columns, rows, order, ending: titleEndings[choice.scope] };
}

/** Tell whether a row has a figure of any model whose column is shown. */
function hasFigures(row, columns) {
  const ofModels = row.cells.filter((_, at) => columns[at].isModel);
  return !ofModels.length || ofModels.some((cell) => "value" in cell);
}

/** Read an order such as "down:Baseline". "up:" alone sorts by the rows' names, which are column -1. */
function orderOf(written, columns) {
  const [, direction, title] = written.match(/^(up|down):(.*)$/s) ?? [];
  const column = columns.findIndex(({ heading }) => heading.text === title);
  if (!direction || (title && column < 0)) return null;
  return { column, sign: direction === "up" ? 1 : -1 };
}

/** Compare two rows. Whichever way they are sorted, one without a figure comes last. */
function compareRows(first, second, { column, sign }) {
  const textOf = (row) => (column < 0 ? row.names : [row.cells[column]]).map((cell) => cell.text).join(" ");
  const [a, b] = [first.cells[column]?.value, second.cells[column]?.value];
  if (a !== undefined && b !== undefined) return sign * (a - b);
  if (a !== b) return a === undefined ? 1 : -1;
  const withoutCommas = (row) => textOf(row).replaceAll(",", "");
  return sign * withoutCommas(first).localeCompare(withoutCommas(second), "en", { numeric: true });
}

/** Fill a table's element. One that the filters leave no row of is hidden. */
function showTable(element, state, choice) {
  const table = currentTable(element.id, state, choice);
  element.hidden = !table.rows.length;
  const [ofNames, ...ofColumns] = all("thead th", element);
  const shown = [ofNames, ...table.columns.map((column) => ofColumns[column.at])];
  for (const heading of [ofNames, ...ofColumns]) {
    heading.hidden = !shown.includes(heading);
    heading.ariaSort = null;
  }
  if (table.order) shown[table.order.column + 1].ariaSort = table.order.sign > 0 ? "ascending" : "descending";

  const body = element.querySelector("tbody");
  body.replaceChildren();
  for (const row of table.rows) addRow(add(body, "tr"), row, table.columns, state);
}

/** Fill a row. Its outer name, such as a task's suite, is set faintly above its own. */
function addRow(line, row, columns, state) {
  const name = add(line, "th");
  name.scope = "row";
  for (const outer of row.names.slice(0, -1)) add(name, "span", `${outer.text} `, "under");
  for (const word of (row.names.at(-1).text ?? "").split(/(?<=[_/])/)) name.append(word, document.createElement("wbr"));
  row.cells.forEach((cell, at) => {
    const box = add(line, "td", "", cell.classes ?? "");
    const leadsToFailures = row.failures && columns[at].isModel && "value" in cell;
    const holder = leadsToFailures ? add(box, "a") : box;
    if (leadsToFailures) holder.href = addressOfFailures(state, columns[at].entrants[0], row.failures);
    holder.append(cell.text ?? "");
    if (cell.detail) holder.append(" ", add(holder, "small", cell.detail));
    if (cell.tooltip) box.title = cell.tooltip;
    if ("level" in cell) box.style.setProperty("--level", cell.level);
  });
}

/** A heading sorts upwards, then downwards, and then gives the table its own order back. */
function listenToHeadings() {
  for (const element of all(".table")) {
    all("thead th", element).forEach((heading, at) => {
      const title = at ? tables[element.id].columns[at - 1].heading.text : "";
      const next = { ascending: `down:${title}`, descending: "" };
      heading.firstChild.addEventListener("click", () => go({ [element.id]: next[heading.ariaSort] ?? `up:${title}` }));
    });
  }
}
