// Lay out one failure: the question and the verdict first, then the prompt beside the reasoning and the reply.

/** Open an example, and fill it unless that is done. */
function fillExample(details, example) {
  details.open = true;
  if (details.children.length > 1) return;
  const item = failures.items[example.item];
  const body = add(details, "div", "", "body");
  addQuestion(body, item.question);

  const verdict = add(body, "div", "", "verdict");
  addText(verdict, "Answer read", example.read, "read", "No answer could be read.");
  addText(verdict, "Expected (one right answer)", item.expected, "expected");
  addText(verdict, "Why it failed", example.reasons.join("\n"), "reasons");

  const sides = add(body, "div", "", "sides");
  const asked = add(sides, "div");
  const answered = add(sides, "div");
  for (const picture of item.pictures) addPicture(asked, failures.pictures[picture]);
  const prompt = addText(asked, "Prompt", item.prompt, "prompt");
  if (example.reasoning) addText(answered, "Reasoning", example.reasoning, "reasoning");
  const reply = addText(answered, "Reply", example.reply, "reply", "There is no reply.");
  add(body, "p", `${item.id} · ${thousands(item.nodes)} nodes`, "note id");

  markQuestion(prompt, item.question);
  reply.scrollTop = reply.scrollHeight;
}

/** Show the question, after any lines that define its terms. */
function addQuestion(parent, question) {
  const block = add(parent, "div", "", "question");
  const lastLine = question.lastIndexOf("\n") + 1;
  add(block, "h4", "Question");
  if (lastLine) add(block, "p", question.slice(0, lastLine), "terms");
  add(block, "p", question.slice(lastLine), "asked");
}

/** Add a text under its title, in a box that the keyboard can scroll. Return the box. */
function addText(parent, title, text, className, ifEmpty = "") {
  const block = add(parent, "div", "", className);
  add(block, "h4", title);
  const box = add(block, "pre", text || ifEmpty, text ? "" : "empty");
  box.tabIndex = 0;
  return box;
}

/** Highlight the question in a prompt's box, and scroll to it. A worked example may have the same one earlier. */
function markQuestion(box, question) {
  const prompt = box.textContent;
  const start = prompt.lastIndexOf(question);
  if (start < 0) return;
  box.textContent = prompt.slice(0, start);
  const mark = add(box, "mark", question);
  box.append(prompt.slice(start + question.length));
  box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

/** Add a picture, which a click enlarges. Escape or another click closes that. */
function addPicture(parent, png) {
  const block = add(parent, "div");
  add(block, "h4", "Picture");
  const button = add(block, "button", "", "picture");
  const image = Object.assign(add(button, "img"), { src: `data:image/png;base64,${png}`, alt: "The item's picture" });
  add(button, "span", "Enlarge");
  button.addEventListener("click", () => {
    byId("enlarged-picture").replaceChildren(image.cloneNode());
    byId("enlarged").showModal();
  });
}
