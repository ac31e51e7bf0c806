// A roster from a list builder's export, which the engine reads.

const LARGEST_LIST = 20e6;

// `playerOf` says whose roster it is, and `take` is given its keys.
function importField(playerOf, take) {
  const said = element("div", { id: "import/said", role: "status" });
  const read = async (blob, name, wanted = "") => {
    if (!playerOf()) return said.replaceChildren(notice("First choose whose roster this is."));
    if (blob.size > LARGEST_LIST) return said.replaceChildren(notice("This file is larger than the limit of 20 MB."));
    said.replaceChildren(element("p", { className: "small" }, "Reading the list…"));
    const answer = await engine.ask("army_list", { base64: toBase64(new Uint8Array(await blob.arrayBuffer())), name, player: playerOf(), wanted });
    const { keys, notes = [], errors = [], lists } = answer ?? { errors: ["Lists cannot be read here, because the rules cannot run."] };
    if (lists) {
      const choices = lists.map((each, index) => button(each, () => read(blob, name, `${index + 1}`), { id: `import/list/${index}` }));
      return said.replaceChildren(element("p", {}, "This file holds several lists. Choose one."), ...choices);
    }
    said.replaceChildren(...[...errors, ...notes].map((each) => notice(withCode(each))), keys ? element("p", { className: "small" }, "The list is in the form below.") : "");
    if (keys) take(keys);
  };
  const pasted = element("textarea", { id: "import/text", rows: 3 });
  const onchange = ({ target }) => target.files[0] && read(target.files[0], target.files[0].name).then(() => (target.value = ""));
  return element("details", { className: "fold" }, element("summary", { id: "import" }, "Import an army list"),
    labelled({ label: "Paste a list builder's export", id: pasted.id, schema: {} }, pasted),
    button("Read the list", () => read(new Blob([pasted.value]), "the list"), { id: "import/read" }),
    labelled({ label: "Or choose its file", id: "import/file", schema: {} }, element("input", { id: "import/file", type: "file", onchange })), said);
}
