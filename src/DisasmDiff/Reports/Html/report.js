// Turns what the reader does into a new view, and keeps the address and the page in step with it.

const root = document.documentElement;

// Before the body is read, so that neither the other theme nor the notice about JavaScript flashes by.
root.classList.add("live");
root.style.colorScheme = readView(location.hash).theme;

// Rows are unpacked after the browser would restore its position, so the page finds its own.
history.scrollRestoration = "manual";

document.addEventListener("DOMContentLoaded", () => {
  const list = new List();
  const filter = byId("filter");
  let view;
  let isTyping = false;

  function remember({ isStep = false } = {}) {
    const fragment = fragmentOf(view);
    if (fragment !== (location.hash || "#"))
      history[isStep ? "pushState" : "replaceState"](null, "", fragment);
  }

  /** Makes a change to the list that Back undoes. A run of typing is one such step. */
  function step(change, { isTyped = false } = {}) {
    Object.assign(view, { pages: 1, at: "" }, change);
    list.draw(view);
    remember({ isStep: !(isTyped && isTyping) });
    isTyping = isTyped;
  }

  function goTo(element, focused = element) {
    element.scrollIntoView();
    focused.focus({ preventScroll: true });
  }

  async function arrive() {
    // The theme is the reader's, and stays through Back and through links within the page.
    const theme = view?.theme;
    const arrived = view = readView(location.hash, list.menus.map(menu => menu.name));
    root.style.colorScheme = view.theme = theme || view.theme;
    isTyping = false;
    const row = list.byKey.get(view.at);
    if (row)
      view.opened.set(view.at, true);
    remember();
    await list.draw(view);
    if (view !== arrived)
      return;
    if (row)
      goTo(row, row.firstElementChild);
    else if (view.at || !byId("clear").hidden)
      byId("list").scrollIntoView();
    else
      scrollTo(0, 0);
  }

  function toggle(details) {
    const key = details.dataset.key;
    details.open = !details.open;
    noteOpen(details);
    if (list.byKey.get(key) === details && (details.open || view.at === key))
      view.at = details.open ? key : "";
    remember();
  }

  function noteOpen(details) {
    if (details.open === list.opensByItself(details, view))
      view.opened.delete(details.dataset.key);
    else
      view.opened.set(details.dataset.key, details.open);
  }

  function menusWith(chosen) {
    return new Map(list.menus.map(({ name }) => [name, chosen[name] ?? ""]));
  }

  function moveBy(offset) {
    const shown = [...list.holder.children];
    const current = shown.findIndex(row => row.contains(document.activeElement));
    shown[current < 0 ? 0 : current + offset]?.firstElementChild.focus();
  }

  const clicks = {
    "#skip": () => filter.focus(),
    "#theme": () => {
      const isDark = view.theme ? view.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      root.style.colorScheme = view.theme = isDark ? "light" : "dark";
      remember();
    },
    "#clear": () => {
      step({ filter: "", menus: menusWith({}) });
      filter.focus();
    },
    "#fold": () => {
      const all = [...list.holder.children].some(row => row.open) ? "closed" : "open";
      step({ all, pages: view.pages, opened: new Map([...view.opened].filter(([key]) => !list.byKey.has(key))) });
    },
    "#more": () => {
      const first = view.pages++ * byId("list").dataset.page;
      list.draw(view);
      remember();
      list.holder.children[first].firstElementChild.focus();
    },
    // A column sorts ascending, then descending, then not at all.
    ".head button": ({ textContent: title }) => step(title !== view.sort
      ? { sort: title, descending: false }
      : { sort: view.descending ? "" : title, descending: !view.descending }),
    "[data-filter]": ({ dataset }) => {
      step({ filter: dataset.filter, menus: menusWith({ architecture: dataset.arch }) });
      goTo(byId("list"), filter);
    },
    "[data-change]": button => goTo(button.closest(".body").querySelectorAll("h3.change")[button.dataset.change]),
    "tbody.fold": fold => {
      const code = Object.assign(fold.nextElementSibling, { hidden: false, tabIndex: -1 });
      fold.remove();
      code.focus({ preventScroll: true });
    },
    // The toggle event comes late, and for what the script opens too, so it can't tell what the reader chose.
    "[data-key] > summary": (summary, event) => {
      event.preventDefault();
      toggle(summary.parentElement);
    },
  };
  document.addEventListener("click", event => {
    const selector = Object.keys(clicks).find(each => event.target.closest(each));
    clicks[selector]?.(event.target.closest(selector), event);
  });

  const keys = new Map([["/", () => { filter.focus(); filter.select(); }], ["j", () => moveBy(1)], ["k", () => moveBy(-1)]]);
  const filterKeys = new Map([["Enter", () => moveBy(1)], ["ArrowDown", () => moveBy(1)]]);
  document.addEventListener("keydown", event => {
    const action = (event.target === filter ? filterKeys : keys).get(event.key);
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing) {
      event.preventDefault();
      action();
    }
  });

  filter.addEventListener("input", () => step({ filter: filter.value }, { isTyped: true }));
  filter.addEventListener("blur", () => { isTyping = false; });
  for (const { control, name } of list.menus)
    control.addEventListener("change", () => step({ menus: new Map(view.menus).set(name, control.value) }));
  list.holder.addEventListener("toggle", ({ target }) => {
    if (target.open && target.parentElement === list.holder)
      list.fill(target);
  }, true);
  addEventListener("hashchange", arrive);

  // A page that comes back from the browser's memory has had its controls emptied.
  addEventListener("pageshow", ({ persisted }) => persisted && setTimeout(() => list.drawControls(view)));
  arrive();
});
