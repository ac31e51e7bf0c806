// Runs warledger's own Python beside a form. The first message says where it is, and each later one
// is a question for warledger/browser/session.py.

const LIBRARY = "/warledger";
const CAMPAIGN = "/campaign";

async function download(address) {
  const response = await fetch(address, { cache: address.includes("runtime.") ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

function writeFiles({ FS }, folder, files) {
  for (const [name, text] of Object.entries(files)) {
    FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${folder}/${name}`, text);
  }
}

// `moreCode` is the address of the organiser's code, if that is wanted.
async function start({ runtime, engine, packages, moreCode }) {
  const [pyodide, { Validator }, code, more, campaign, ...archives] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime })),
    import(`${runtime}validator.mjs`),
    download(runtime + engine).then((response) => response.json()),
    moreCode && download(moreCode).then((response) => response.json()),
    download("campaign.json").then((response) => response.json()),
    ...packages.map((name) => download(runtime + name).then((response) => response.arrayBuffer())),
  ]);
  pyodide.registerJsModule("validator", {
    schemaCheck(schema) {
      const validator = new Validator(JSON.parse(schema), { defaultDraft: "2020-12" });
      return (value) => validator.validate(JSON.parse(value)).valid;
    },
  });
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: LIBRARY });
  writeFiles(pyodide, `${LIBRARY}/warledger`, { ...code, ...more });
  writeFiles(pyodide, CAMPAIGN, campaign.files);
  pyodide.pyimport("sys").path.append(LIBRARY);
  const kind = more ? pyodide.pyimport("warledger.browser.organiser.session").OrganiserSession : pyodide.pyimport("warledger.browser.session").Session;
  return kind.start(CAMPAIGN, pyodide.toPy(campaign.order));
}

let session;

onmessage = async ({ data: { id, name, values } }) => {
  try {
    if (name === "start") session = start(values);
    const ready = await session;
    postMessage({ id, answer: name === "start" || JSON.parse(ready.ask(JSON.stringify([name, values]))) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
