// Copy a table as it is now filtered and sorted. Python has escaped every piece, and these functions only join them.

// A float of LaTeX holds so many rows and columns, and a larger table takes several.
const ROWS_IN_A_FLOAT = 30;
const COLUMNS_IN_A_FLOAT = 7;

/** Return the cells of the headings, and those of each row. */
function gridOf(table) {
  const headings = [...table.headings, ...table.columns.map((column) => column.heading)];
  return [headings, ...table.rows.map((row) => [...row.names, ...row.cells])];
}

/** A column is followed by the ends of its intervals and by its marks, if it has any. */
function toCsv(table) {
  const [headings, ...rows] = gridOf(table);
  const isFilled = (column, field) => field === 0 || rows.some((row) => row[column].csv[field]);
  const kept = headings.map((heading, column) => [...heading.csv.keys()].filter((field) => isFilled(column, field)));
  const line = (row) => row.flatMap((cell, column) => kept[column].map((field) => cell.csv[field] || '""')).join(",");
  return [headings, ...rows].map(line);
}

function toMarkdown(table) {
  const [headings, ...rows] = gridOf(table).map((row) => row.map((cell) => cell.markdown ?? ""));
  const rule = [...table.headings.map(() => "---"), ...table.columns.map(() => "--:")];
  const lines = [headings, rule, ...rows].map((texts) => `| ${texts.join(" | ")} |`);
  const title = `### ${table.markdown.title}${table.ending.markdown}`;
  return [title, "", ...lines, "", ...table.markdown.notes.map((note) => `- ${note}`)];
}

function toLatex(table) {
  const { notes } = table.latex;
  const title = table.latex.title + table.ending.latex;
  const floats = inEvenParts(table.rows, ROWS_IN_A_FLOAT).flatMap((rows) =>
    inEvenParts([...table.columns.keys()], COLUMNS_IN_A_FLOAT).map((numbers) => ({
      ...table,
      columns: numbers.map((at) => table.columns[at]),
      rows: rows.map((row) => ({ ...row, cells: numbers.map((at) => row.cells[at]) })),
    })),
  );
  const lines = floats.flatMap((part, at) => latexFloat(part, at ? `${title}, continued.` : `${title}. ${notes}`));
  return ["% This needs \\usepackage{booktabs} and \\usepackage{graphicx}.", ...lines];
}

function latexFloat(table, caption) {
  const [headings, ...rows] = gridOf(table).map((row) => `${row.map((cell) => cell.latex ?? "").join(" & ")} \\\\`);
  return [
    "\\begin{table}[tbp]",
    "\\centering",
    "\\small",
    `\\caption[{${table.latex.title}}]{${caption}}`,
    "\\smallskip",
    table.latex.shrinkToFit,
    `\\begin{tabular}{${"l".repeat(table.headings.length)}${"r".repeat(table.columns.length)}}`,
    ...["\\toprule", headings, "\\midrule", ...rows, "\\bottomrule"],
    "\\end{tabular}}",
    "\\end{table}",
  ];
}

/** Cut a list into the fewest parts of at most some length, all about as long as each other. */
function inEvenParts(list, longest) {
  const count = Math.ceil(list.length / longest);
  const start = (part) => Math.ceil((part * list.length) / count);
  return Array.from({ length: count }, (_, part) => list.slice(start(part), start(part + 1)));
}

/** Put a text on the clipboard. `navigator.clipboard` is absent from a page that is served without HTTPS. */
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

function listenToCopyButtons() {
  const writers = { csv: toCsv, markdown: toMarkdown, latex: toLatex };
  for (const button of all("[data-copy]")) {
    button.addEventListener("click", () => {
      const state = readAddress();
      const table = currentTable(button.closest(".table").id, state, choiceOf(state));
      const isCopied = copy(`${writers[button.dataset.copy](table).join("\n")}\n`);
      announce(isCopied ? `Copied as ${button.textContent}` : "The browser does not let this page copy");
    });
  }
}
