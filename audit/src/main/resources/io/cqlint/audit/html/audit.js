// @ts-check
'use strict';

// The address is the page's only state: `#<id>?<list>.<filter>=<value>`. So Back, a reload and a copied link all show the same.

function address() {
  const [id = '', ...query] = location.hash.slice(1).split('?');
  return { id, filters: new URLSearchParams(query.join('?')) };
}

/** @param {string} id @param {URLSearchParams} filters */
const hashOf = (id, filters) => `#${id}${String(filters) ? `?${filters}` : ''}`;

/** Changes the address with no new step in the history. @param {string} id @param {URLSearchParams} filters */
const rewrite = (id, filters) => history.replaceState({ visited: true }, '', hashOf(id, filters));

const count = (/** @type {number} */ n) => n.toLocaleString('en');

/**
 * Shortens and filters one list. Returns the function that makes it agree with the address.
 * @param {HTMLElement} list
 */
function manage(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.querySelectorAll('.item')]);
  const search = /** @type {HTMLInputElement | null} */ (list.querySelector('[type=search]'));
  const levels = /** @type {HTMLInputElement[]} */ ([...list.querySelectorAll('[type=checkbox]')]);
  const rule = list.querySelector('select');
  const status = /** @type {HTMLElement} */ (list.querySelector('[role=status]'));
  const printedNote = /** @type {HTMLElement} */ (list.querySelector('.filtered'));
  const showAll = /** @type {HTMLButtonElement} */ (list.querySelector('button'));
  const key = (/** @type {string} */ filter) => `${list.dataset.list}.${filter}`;
  const top = new Comment();
  items[0]?.before(top);
  /** The items that were moved to the top, each with a mark at its own place. @type {Map<HTMLElement, Comment>} */
  const moved = new Map();

  /** Puts the items of a table with exactly this name first, and returns all in their order. @param {string} name */
  function rank(name) {
    moved.forEach((mark, item) => mark.replaceWith(item));
    moved.clear();
    const exact = items.filter((item) => name && `.${item.dataset.name}`.toLowerCase().endsWith(`.${name}`));
    for (const item of [...exact].reverse()) {
      const mark = new Comment();
      item.replaceWith(mark);
      top.after(item);
      moved.set(item, mark);
    }
    return [...exact, ...items.filter((item) => !moved.has(item))];
  }

  function show() {
    const { id, filters } = address();
    const typed = filters.get(key('search')) ?? '';
    const without = filters.get(key('without'))?.split(' ') ?? [];
    if (search && search.value !== typed) search.value = typed;
    if (rule) rule.value = filters.get(key('rule')) ?? '';
    if (rule && rule.selectedIndex < 0) rule.value = '';
    levels.forEach((box) => (box.checked = !without.includes(box.value)));

    const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
    const limit = filters.has(key('all')) ? Infinity : Number(list.dataset.shown);
    const linked = document.getElementById(id)?.closest('.item');
    let matches = 0;
    let linkedBesides = false;
    for (const item of rank(words.join(' '))) {
      const text = words.length ? (item.textContent ?? '').toLowerCase() : '';
      const fits =
        !without.includes(item.dataset.level ?? '*') &&
        (!rule?.value || rule.value === item.dataset.rule) &&
        words.every((word) => text.includes(word));
      const beyond = fits && ++matches > limit;
      item.hidden = !fits && item !== linked;
      item.classList.toggle('beyond', beyond && item !== linked);
      linkedBesides ||= item === linked && (beyond || !fits);
    }

    const all = `${count(items.length)} ${list.dataset.noun}`;
    const shown = Math.min(matches, limit);
    const filtered = matches < items.length;
    const besides = linkedBesides ? ' The one that you linked to is shown as well.' : '';
    status.textContent =
      shown === items.length ? '' : `Showing ${count(shown)} of ${all}${filtered ? `; ${count(matches)} match` : ''}.${besides}`;
    const terms = [rule?.value, words.length && `“${typed.trim()}”`, ...without.map((level) => `no ${level}s`)];
    printedNote.textContent = filtered ? `Filtered: ${count(matches)} of ${all} (${terms.filter(Boolean).join(', ')}).` : '';
    showAll.hidden = matches <= limit;
  }

  /** @param {Record<string, string | undefined>} values an empty one removes its filter */
  function store(values) {
    const { id, filters } = address();
    for (const [filter, value] of Object.entries(values)) {
      if (value) filters.set(key(filter), value);
      else filters.delete(key(filter));
    }
    // From here on the filters alone decide what the list holds.
    rewrite(list.contains(document.getElementById(id)) ? '' : id, filters);
    show();
  }

  list.addEventListener('input', () => {
    const without = levels.filter((box) => !box.checked).map((box) => box.value);
    store({ search: search?.value, rule: rule?.value, without: without.join(' ') });
  });
  showAll.addEventListener('click', () => {
    const next = list.querySelector('.beyond');
    store({ all: 'yes' });
    // The button is gone now, so the keyboard goes on from the first new item.
    /** @type {HTMLElement | null | undefined} */ (next?.querySelector('summary, a'))?.focus();
  });
  return show;
}

const lists = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.list')]).map(manage);

function followAddress() {
  lists.forEach((show) => show());
  const target = document.getElementById(address().id);
  if (target instanceof HTMLDetailsElement) target.open = true;
  // On Back and on a reload, the browser returns to where the reader was.
  if (!history.state?.visited) {
    target?.scrollIntoView();
    history.replaceState({ visited: true }, '');
  }
}

document.addEventListener('click', (event) => {
  const clicked = /** @type {Element} */ (event.target);
  const link = clicked.closest('a');
  const details = /** @type {HTMLDetailsElement | undefined} */ (clicked.closest('summary')?.parentElement);
  const { id, filters } = address();
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    if (link.dataset.showRule) {
      ['findings.search', 'findings.without'].forEach((filter) => filters.delete(filter));
      filters.set('findings.rule', link.dataset.showRule);
    }
    history.pushState(null, '', hashOf(link.hash.slice(1), filters));
    followAddress();
    // As a plain link would, this moves the keyboard's place too.
    const target = document.getElementById(link.hash.slice(1));
    const focus = target?.querySelector(':scope > summary') ?? target;
    if (focus === target) target?.setAttribute('tabindex', '-1');
    /** @type {HTMLElement | null} */ (focus)?.focus({ preventScroll: true });
  } else if (details && (!details.open || details.id === id)) {
    rewrite(details.open ? '' : details.id, filters);
  }
});
addEventListener('popstate', followAddress);
followAddress();

addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details')].filter((details) => !details.open);
  closed.forEach((details) => (details.open = true));
  addEventListener('afterprint', () => closed.forEach((details) => (details.open = false)), { once: true });
});
