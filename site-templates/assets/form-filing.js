// From an entry to a file: its YAML, its seal, and the links that open GitHub with it filled in.
"use strict";

const LONGEST_LINK = 4000;
const OUTSIDE_THE_SEAL = ["kind", "date", "turn", "player", "side", "replaces", "draft_id"];

const tidy = (text) => text.normalize("NFC").replace(/[\u2028\u2029\x85]/g, "\n").replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff\ufeff]/gu, "").trim();

function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "object") return `{${Object.entries(value).map(([key, each]) => `${inline(key)}: ${inline(each)}`).join(", ")}}`;
  if (typeof value !== "string") return String(value);
  const text = tidy(value);
  return /^[\p{L}\p{N}][\p{L}\p{N} '+./()=-]*$/u.test(text) && text !== "null" ? text : JSON.stringify(text);
}

function toYaml(mapping, indent = "") {
  const isMapping = (value) => typeof value === "object" && !Array.isArray(value) && !isEmpty(value);
  return Object.entries(mapping).map(([key, value]) => {
    const head = `${indent}${inline(key)}:`;
    if (typeof value === "string" && tidy(value).includes("\n")) return `${head} |\n${tidy(value).replace(/^(?=.)/gm, `${indent}  `)}\n`;
    if (key === "do" && !indent && value.length) return `${head}\n${value.map((action) => `  - ${inline(action)}\n`).join("")}`;
    const isShort = inline(value).length < 60 && indent && !Object.values(value).some(isMapping);
    return isMapping(value) && !isShort ? `${head}\n${toYaml(value, `${indent}  `)}` : `${head} ${inline(value)}\n`;
  }).join("");
}

function timeInCampaign() {
  const parts = new Intl.DateTimeFormat("en", {
    timeZone: formData.timezone, hourCycle: "h23", year: "numeric", month: "2-digit", day: "2-digit", hour: "2-digit", minute: "2-digit", second: "2-digit",
  }).formatToParts(new Date());
  const { year, month, day, hour, minute, second } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day} ${hour}:${minute}:${second}`;
}

const authorOf = (entry) => String(entry.side ?? entry.player ?? "");
const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

const newDraftId = () => hex(crypto.getRandomValues(new Uint8Array(6)));

// The same envelope and padding as `warledger seal`.
async function sealed(entry) {
  const pairs = Object.entries(entry);
  const orders = Object.fromEntries(pairs.filter(([key]) => !OUTSIDE_THE_SEAL.includes(key)));
  const salt = hex(crypto.getRandomValues(new Uint8Array(16)));
  const secret = toYaml({ campaign: formData.title, turn: entry.turn, author: authorOf(entry), salt, orders }).trim();
  const bytes = new TextEncoder().encode(secret);
  const padded = new Uint8Array(Math.ceil(bytes.length / formData.sealed.block) * formData.sealed.block).fill(32);
  padded.set(bytes);
  const seal = { sha256: hex(await crypto.subtle.digest("SHA-256", padded)) };
  if (formData.sealed.key) {
    const encrypter = new age.Encrypter();
    encrypter.addRecipient(formData.sealed.key);
    seal.age = btoa(Array.from(await encrypter.encrypt(padded), (byte) => String.fromCharCode(byte)).join(""));
  }
  return { entry: { ...Object.fromEntries(pairs.filter(([key]) => OUTSIDE_THE_SEAL.includes(key))), sealed: seal }, secret };
}

async function fileOf(kind, values) {
  const date = values.date?.replace("T", " ") ?? timeInCampaign();
  const plain = Object.assign({ kind, date }, values, { date });
  const { entry, secret } = formData.sealed && kind === "orders" && !plain.reveal ? await sealed(plain) : { entry: plain };
  const who = [authorOf(entry), ...Object.keys(entry.sides ?? {}).slice(0, 4)];
  const stem = [date.slice(0, 10), kind, ...who, date.slice(11).replaceAll(":", "")].join(" ");
  const name = `${stem.normalize("NFKD").toLowerCase().match(/[a-z0-9]+/g).join("-").slice(0, 90)}.yaml`;
  const campaign = formData.folder.split("/").at(-1);
  const text = (campaign === "." ? "" : `# campaign: ${campaign}\n`) + toYaml(entry);
  return { name, text, secret, entry, title: entry.title ?? `${wordsOf(kind)}: ${who.filter(Boolean).join(", ")}` };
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
    pull: link(`${home}/new/${formData.branch}?filename=${encodeURIComponent(path)}&value=`, file.text),
    issue: link(`${home}/issues/new?title=${encodeURIComponent(file.title.slice(0, 80).toWellFormed())}&body=`, `${fence}yaml\n${file.text}${fence}\n`),
  };
}
