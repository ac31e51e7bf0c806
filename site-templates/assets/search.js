"use strict";
{
  const MOST = 60;
  const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’"“”]/gu, "").toLowerCase();
  const rows = searchIndex.map(([title, about, address]) => ({ title, about, address, name: plain(title), all: plain(`${title} ${about}`) }));
  const input = document.getElementById("words");

  function search() {
    const wanted = plain(input.value).trim();
    const words = wanted.split(/\s+/);
    const found = wanted ? rows.filter((row) => words.every((word) => row.all.includes(word))) : [];
    found.sort((a, b) => b.name.startsWith(wanted) - a.name.startsWith(wanted));
    const shown = found.length > MOST ? `, of which the first ${MOST} are shown` : "";
    document.getElementById("count").textContent = wanted ? `${found.length} found${shown}` : "";
    document.getElementById("found").replaceChildren(...found.slice(0, MOST).map((row) =>
      element("li", {}, element("a", { href: row.address }, row.title), element("div", { className: "small" }, row.about))));
  }
  input.addEventListener("input", search);
  input.focus();
  search();
}
