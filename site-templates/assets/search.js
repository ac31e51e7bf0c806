"use strict";
{
  const AT_A_TIME = 60;
  // Unicode does not take these for letters with accents.
  const SPELT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };
  const plain = (text) => text.normalize("NFKD").toLowerCase()
    .replace(/[\p{M}'’‘ʼ`]/gu, "").replace(/[ßæœøłđðþıς]/g, (letter) => SPELT[letter]);
  const wordsOf = (text) => plain(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  // `R2-D2` is found as `r2 d2` and as `r2d2`.
  function searchable(text) {
    const joined = plain(text).match(/[\p{L}\p{N}]+([-./][\p{L}\p{N}]+)+/gu) ?? [];
    return ` ${[...wordsOf(text), ...joined.map((each) => wordsOf(each).join(""))].join(" ")} `;
  }

  const labels = searchIndex.labels.map(searchable);
  const rows = searchIndex.rows.map(([title, address, words, ...about]) => (
    { title, address, about, name: searchable(title), shown: about.map((each) => labels[each]).join(""), words: words && searchable(words) }
  ));
  const [input, count, list] = ["words", "count", "found"].map((id) => document.getElementById(id));
  const more = button("Show more", () => search(list.children.length + AT_A_TIME));
  list.after(more);

  // From 1 for the whole title to 6 for the middle of a word. 0 is no match.
  function rank({ name, shown, words }, starts, phrase) {
    if (name.startsWith(phrase)) return name.length === phrase.length + 1 ? 1 : 2;
    let worst = 0;
    for (const start of starts) {
      const [word, place] = [start.slice(1), [name, shown, words].findIndex((text) => text.includes(start))];
      if (place < 0 && !name.includes(word) && !shown.includes(word)) return 0;
      worst = Math.max(worst, place < 0 ? 6 : place + 3);
    }
    return worst;
  }

  function matching(wanted) {
    const starts = wanted.map((word) => ` ${word}`);
    const [phrase, byRank] = [starts.join(""), []];
    for (const row of rows) {
      const place = rank(row, starts, phrase);
      // A card that no one has had comes after the other titles that match.
      if (place) (byRank[row.address ? place * 10 : Math.max(place, 3) * 10 + place] ??= []).push(row);
    }
    return byRank.flat();
  }

  function search(most) {
    const wanted = wordsOf(input.value);
    const found = wanted.length ? matching(wanted) : [];
    count.textContent = wanted.length ? `${found.length.toLocaleString("en")} found` : "";
    list.replaceChildren(...found.slice(0, most).map(({ title, address, about }) => element("li", {},
      address ? element("a", { href: address }, title) : title,
      element("div", { className: "small" }, about.map((each) => searchIndex.labels[each]).join(" · ")))));
    more.hidden = found.length <= most;
    history.replaceState({ most }, "", input.value ? `?${new URLSearchParams({ q: input.value })}` : location.pathname);
  }
  input.addEventListener("input", () => search(AT_A_TIME));
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    input.blur();
  });
  input.value = new URLSearchParams(location.search).get("q") ?? input.value;
  if (!input.value) input.focus();
  search(history.state?.most ?? AT_A_TIME);
}
