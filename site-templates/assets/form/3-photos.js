// Clean copies of photos. GitHub keeps an upload as it is, with the place where it was taken.

const LONGEST_SIDE = 2400;

// A canvas holds only pixels, so none of the camera's data comes through.
async function cleanCopy(file, longestSide = LONGEST_SIDE) {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(photo.width, photo.height));
  const canvas = element("canvas", { width: Math.round(photo.width * scale), height: Math.round(photo.height * scale) });
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
}

async function linkToCleanCopy(file) {
  try {
    const download = `${file.name.replace(/\.\w+$/, "")}-clean.jpg`;
    return element("a", { className: "button quiet", download, href: URL.createObjectURL(await cleanCopy(file)) }, `Save ${download}`);
  } catch {
    return element("p", { className: "notice" }, `This browser cannot read ${file.name}. Choose a JPEG or PNG.`);
  }
}

function photoField() {
  const copies = element("div", { className: "picks", role: "status" });
  const onchange = async ({ target }) => copies.append(...await Promise.all([...target.files].map(linkToCleanCopy)));
  const description = "A phone's photo often records where it was taken, and GitHub publishes an upload as it is. Choose yours here, save the clean copies, and send those with the entry.";
  const chooser = element("input", { id: "photos", type: "file", accept: "image/*", multiple: true, onchange });
  return element("div", {}, labelled({ label: "Add photos", id: "photos", schema: { description } }, chooser), copies);
}
