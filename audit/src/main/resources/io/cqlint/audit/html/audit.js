// @ts-check
'use strict';

/**
 * Shortens and filters one list. Returns a function that resets its filters, optionally to one rule.
 * @param {HTMLElement} list
 */
function manage(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.querySelectorAll('.item')]);
  const search = /** @type {HTMLInputElement | null} */ (list.querySelector('[type=search]'));
  const levels = /** @type {HTMLInputElement[]} */ ([...list.querySelectorAll('[type=checkbox]')]);
  const rule = list.querySelector('select');
  const status = /** @type {HTMLElement} */ (list.querySelector('[role=status]'));
  const showAll = /** @type {HTMLButtonElement} */ (list.querySelector('button'));
  let limit = Number(list.dataset.shown);

  function update() {
    const words = search?.value.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
    const unwanted = levels.filter((box) => !box.checked).map((box) => box.value);
    let matches = 0;
    for (const item of items) {
      const text = words.length ? (item.textContent ?? '').toLowerCase() : '';
      item.hidden =
        unwanted.includes(item.dataset.level ?? '') ||
        (!!rule?.value && rule.value !== item.dataset.rule) ||
        !words.every((word) => text.includes(word));
      item.classList.toggle('beyond', !item.hidden && ++matches > limit);
    }
    const count = (/** @type {number} */ n) => n.toLocaleString('en');
    const shown = Math.min(matches, limit);
    const filtered = matches < items.length ? `; ${count(matches)} match` : '';
    status.textContent =
      shown === items.length ? '' : `Showing ${count(shown)} of ${count(items.length)} ${list.dataset.noun}${filtered}.`;
    showAll.hidden = matches <= limit;
  }

  function clear(ruleId = '') {
    if (search) search.value = '';
    if (rule) rule.value = ruleId;
    levels.forEach((box) => (box.checked = true));
    update();
  }

  list.addEventListener('input', update);
  showAll.addEventListener('click', () => {
    const next = list.querySelector('.beyond');
    limit = Infinity;
    update();
    // The button is gone now, so the keyboard goes on from the first new item.
    /** @type {HTMLElement | null | undefined} */ (next?.querySelector('summary, a'))?.focus();
  });
  update();
  return clear;
}

const lists = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.list')]);
const clearers = new Map(lists.map((list) => [list, manage(list)]));

/** Opens a table or finding that a link names, even if a filter hides it. @param {string} hash */
function reveal(hash) {
  const item = document.getElementById(hash.slice(1));
  if (!(item instanceof HTMLDetailsElement)) return;
  if (item.hidden) clearers.get(/** @type {HTMLElement} */ (item.closest('.list')))?.();
  item.classList.remove('beyond');
  item.open = true;
  item.scrollIntoView();
}

document.addEventListener('click', (event) => {
  const link = /** @type {Element} */ (event.target).closest('a');
  if (link?.dataset.showRule) {
    clearers.get(/** @type {HTMLElement} */ (document.querySelector('#findings .list')))?.(link.dataset.showRule);
  } else if (link) {
    reveal(link.hash);
  }
});
addEventListener('hashchange', () => reveal(location.hash));
reveal(location.hash);

addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details')].filter((details) => !details.open);
  closed.forEach((details) => (details.open = true));
  addEventListener('afterprint', () => closed.forEach((details) => (details.open = false)), { once: true });
});
