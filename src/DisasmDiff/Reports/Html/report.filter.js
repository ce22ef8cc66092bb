// Which rows a view's filter and menus let through.

/** A row as the filter sees it. A facet such as arm64+aot also answers to its parts. */
function searchable(row, menus) {
  const facets = menus.map((_, index) => row.dataset[`facet${index}`].split("/"));
  return {
    words: row.dataset.words.toLowerCase(),
    rules: row.dataset.rules?.split(" ") ?? [],
    facets,
    keywords: facets.flatMap((values, index) => (menus[index].keywords.length > 0 ? values : []))
      .flatMap(value => [value, value.split("+")[0]]),
  };
}

function termsOf(filter) {
  return filter.toLowerCase().match(/"[^"]*"?|\S+/g) ?? [];
}

function testOf(term, menus) {
  if (term.startsWith('"')) {
    const text = term.replaceAll('"', "");
    return row => row.words.includes(text);
  }
  if (/^[+-]/.test(term)) {
    return term.endsWith("*")
      ? row => row.rules.some(rule => rule.startsWith(term.slice(0, -1)))
      : row => row.rules.includes(term);
  }
  return menus.some(menu => menu.keywords.includes(term.split("+")[0]))
    ? row => row.keywords.includes(term)
    : row => row.words.includes(term);
}

function matcherOf(view, menus) {
  const tests = termsOf(view.filter).map(term => testOf(term, menus));
  const chosen = menus.map(menu => view.menus.get(menu.name));
  return row => chosen.every((value, index) => value === "" || row.facets[index].includes(value))
    && tests.every(test => test(row));
}

/** A rule must be spelt in full, so a filter that finds nothing names those that its last word may mean. */
function adviceOn(filter, rows) {
  const MOST = 8;
  const term = termsOf(filter).at(-1);
  const rules = term ? [...new Set(rows.flatMap(row => row.rules))] : [];
  const near = rules.filter(rule => rule !== term && rule.includes(term)).sort().slice(0, MOST);
  return near.length > 0 ? `Nothing matches. Rules like that: ${near.join(", ")}` : "Nothing matches.";
}
