"use strict";
const PAGE = 300;
const byId = id => document.getElementById(id);
const holder = byId("rows");
const filter = byId("filter");
const menus = [...document.querySelectorAll(".tools select")];
const headers = [...document.querySelectorAll(".head button")];
const firstOrder = [...holder.children];
const words = new Map(firstOrder.map(row => [row, ` ${row.dataset.words.toLowerCase()} `]));
let rows = firstOrder;
let limit = PAGE;

// Only the rows on show are in the document, which keeps a library's thousands quick to sort and filter.
function show() {
  // "+call" is a whole rule, and "-add" must not find "mul-add".
  const terms = filter.value.toLowerCase().split(" ").filter(Boolean).map(term => (/^[+-]/.test(term) ? ` ${term}` : term));
  const matching = rows.filter(row =>
    menus.every((menu, index) => menu.value === "" || menu.value === row.dataset[`facet${index}`])
    && terms.every(term => words.get(row).includes(term)));
  const shown = matching.slice(0, limit);
  shown.forEach(row => { row.hidden = false; });
  holder.replaceChildren(...shown);
  byId("count").value = `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
  byId("more").hidden = matching.length <= limit;
}

function showFromTop() {
  limit = PAGE;
  show();
}

// A column sorts ascending, then descending, then not at all. Cells with no value stay last.
function sortBy(header, column) {
  const direction = { ascending: "descending", descending: null }[header.dataset.sort ?? ""];
  const next = direction === undefined ? "ascending" : direction;
  headers.forEach(other => delete other.dataset.sort);
  rows = firstOrder;
  if (next !== null) {
    header.dataset.sort = next;
    const isNumber = header.classList.contains("n");
    const compare = isNumber ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
    const sign = next === "ascending" ? 1 : -1;
    const keyOf = cell => (isNumber ? cell.dataset.value ?? "" : cell.textContent);
    rows = firstOrder
      .map(row => ({ row, key: keyOf(row.firstElementChild.children[column]) }))
      .sort((a, b) => (a.key === "") - (b.key === "") || sign * compare(a.key, b.key))
      .map(entry => entry.row);
  }
  showFromTop();
}

async function unpack(row) {
  const bytes = Uint8Array.from(atob(row.dataset.packed), letter => letter.charCodeAt(0));
  delete row.dataset.packed;
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  row.lastElementChild.innerHTML = await new Response(stream).text();
}

headers.forEach((header, column) => header.addEventListener("click", () => sortBy(header, column)));
[filter, ...menus].forEach(control => control.addEventListener("input", showFromTop));
holder.addEventListener("toggle", ({ target }) => target.open && target.dataset.packed && unpack(target), true);

holder.addEventListener("click", ({ target }) => {
  const fold = target.closest("tbody.fold");
  if (fold) {
    fold.nextElementSibling.hidden = false;
    fold.remove();
  }
});

document.querySelectorAll("[data-filter]").forEach(chip => chip.addEventListener("click", () => {
  filter.value = chip.dataset.filter;
  menus.forEach((menu, index) => { menu.value = index === 0 ? chip.dataset.arch : ""; });
  showFromTop();
  byId("list").scrollIntoView();
}));

byId("more").addEventListener("click", () => {
  limit += PAGE;
  show();
});

byId("fold").addEventListener("click", () => {
  const shown = [...holder.children];
  const open = !shown.some(row => row.open);
  shown.forEach(row => { row.open = open; });
});

byId("theme").addEventListener("click", () => {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});

show();
