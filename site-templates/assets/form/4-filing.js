// From an entry to a file: its YAML, its seal, and the links that hold it.

const LONGEST_LINK = 4000;
const LONGEST_ENTRY = 2e6;

const tidy = (text) => text.normalize("NFC").replace(/[\u2028\u2029\x85]/g, "\n").replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff\ufeff]/gu, "").trim();

function inline(value) {
  if (value === null || value === NONE) return "null";
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "object") return `{${Object.entries(value).map(([key, each]) => `${inline(key)}: ${inline(each)}`).join(", ")}}`;
  if (typeof value !== "string") return String(value);
  const text = tidy(value);
  return /^[\p{L}\p{N}][\p{L}\p{N} '+./()=_-]*$/u.test(text) && text !== "null" ? text : JSON.stringify(text);
}

function toYaml(mapping, indent = "") {
  const isMapping = (value) => typeof value === "object" && !Array.isArray(value) && !isEmpty(value);
  return Object.entries(mapping).map(([key, value]) => {
    const head = `${indent}${inline(key)}:`;
    if (typeof value === "string" && tidy(value).includes("\n")) return `${head} |\n${tidy(value).replace(/^(?=.)/gm, `${indent}  `)}\n`;
    if (key === "do" && !indent && value.length) return `${head}\n${value.map((action) => `  - ${inline(action)}\n`).join("")}`;
    const isShort = isMapping(value) && inline(value).length < 60 && indent && !Object.values(value).some(isMapping);
    return isMapping(value) && !isShort ? `${head}\n${toYaml(value, `${indent}  `)}` : `${head} ${inline(value)}\n`;
  }).join("");
}

function timeInCampaign(time) {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone: formData.timezone, hourCycle: "h23", year: "numeric", month: "2-digit", day: "2-digit", hour: "2-digit", minute: "2-digit", second: "2-digit",
  }).formatToParts(new Date(time));
  const { year, month, day, hour, minute, second } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day} ${hour}:${minute}:${second}`;
}

const authorOf = (entry) => String(entry.side ?? entry.player ?? "");
const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

// The browser's own hashing is missing over plain http, so this library does that too.
const sealLibrary = formData.sealed && new Promise((resolve) => {
  document.head.append(element("script", { src: `${formData.runtime}seal.js`, onload: () => resolve(sealing), onerror: () => resolve(null) }));
});

// The same padding and envelope as `warledger seal`.
function padded(secret) {
  const bytes = new TextEncoder().encode(secret);
  const whole = new Uint8Array(Math.ceil(bytes.length / formData.sealed.block) * formData.sealed.block).fill(32);
  whole.set(bytes);
  return whole;
}

const digestOf = async (secret) => hex((await sealLibrary).sha256(padded(secret)));

// The salt is the draft's, so the same orders have the same hash however often they are sent.
async function sealed(entry, salt) {
  const part = (isOutside) => Object.fromEntries(Object.entries(entry).filter(([key]) => formData.sealed.outside.includes(key) === isOutside));
  const secret = toYaml({ campaign: formData.title, turn: entry.turn, author: authorOf(entry), salt, orders: part(false) }).trim();
  const seal = { sha256: await digestOf(secret) };
  if (formData.sealed.key) {
    const encrypter = new (await sealLibrary).Encrypter();
    encrypter.addRecipient(formData.sealed.key);
    seal.age = toBase64(await encrypter.encrypt(padded(secret)));
  }
  return { entry: { ...part(true), sealed: seal }, secret };
}

function fileName(words) {
  return `${words.join(" ").normalize("NFKD").toLowerCase().match(/[a-z0-9]+/g).join("-").slice(0, 90)}.yaml`;
}

function fileOf(entry, text = toYaml(entry)) {
  const { kind, date } = entry;
  const who = [authorOf(entry), ...Object.keys(entry.sides ?? {}).slice(0, 4)].filter(Boolean);
  const campaign = formData.folder.split("/").at(-1);
  return {
    name: fileName([date.slice(0, 10), kind, ...who, date.slice(11).replaceAll(":", "") || entry.draft_id]),
    text: (campaign === "." ? "" : `# campaign: ${campaign}\n`) + text,
    title: entry.title ?? `${wordsOf(kind)}: ${who.join(", ")}`,
  };
}

// What follows the # never reaches a server. intake/links.py reads the same form.
async function shareLink(text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const code = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`shared.html#${code}`, (location.protocol === "file:" && formData.siteUrl) || location.href).href;
}

async function sharedText(code) {
  const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    if (text.length > LONGEST_ENTRY) throw new RangeError("This is too long for an entry");
  }
  return text;
}

// A link that would be too long goes without the entry, which is then pasted in.
function linksOf(file) {
  const home = `https://github.com/${formData.repository}`;
  const path = `${formData.folder}/log/${file.name}`.replace(/^\.\//, "");
  const fence = "`".repeat(Math.max(2, ...(file.text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const link = (start, content) => {
    const whole = start + encodeURIComponent(content.toWellFormed());
    return whole.length <= LONGEST_LINK ? { href: whole } : { href: start, paste: content };
  };
  return {
    pull: !file.isAnEdit && link(`${home}/new/${formData.branch}?filename=${encodeURIComponent(path)}&value=`, file.text),
    issue: link(`${home}/issues/new?title=${encodeURIComponent(file.title.slice(0, 80).toWellFormed())}&body=`, `${fence}yaml\n${file.text}${fence}\n`),
  };
}
