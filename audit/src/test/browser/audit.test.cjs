// What the report shows, and how it looks.
const assert = require('node:assert/strict');
const axe = require('axe-core');
const { browseIn, data, shown } = require('./reports.cjs');

const browse = browseIn('Chromium');

browse('filters findings by level, rule and text', 'fleet', {}, async (page) => {
  const findings = shown(page, 'findings');
  await page.getByLabel('warnings').uncheck();
  await page.getByLabel('notes').uncheck();
  assert.deepEqual(await data(findings, 'level'), ['error']);
  await page.locator('[data-show-rule=order-by-mismatch]').click();
  assert.deepEqual(await data(findings, 'rule'), ['order-by-mismatch']);
  await page.getByLabel('Rule').selectOption('');
  await page.getByLabel('Search').fill('SPEED scan');
  assert.deepEqual(await data(findings, 'rule'), ['non-key-filtering']);
  await page.getByLabel('Search').fill('no such words');
  assert.match(await page.locator('#findings [role=status]').innerText(), /^Showing 0 of/);
});

browse('draws each key with its marks, and an arrow from each query to the box', 'fleet', {}, async (page) => {
  const figure = page.locator('figure', { hasText: 'trips_by_driver' });
  assert.deepEqual(await figure.locator('.mark').allInnerTexts(), ['K', 'C↓', 'C↑', 'S', '', '']);
  const box = await figure.locator('.box').boundingBox();
  const arrows = await figure.locator('.arrows li').all();
  assert.equal(arrows.length, 3);
  for (const arrow of arrows) {
    const { x, y, width, height } = await arrow.boundingBox();
    assert.ok(Math.abs(x + width - box.x) < 1 && y >= box.y && y + height / 2 <= box.y + box.height);
  }
});

browse('keeps the labels of queries, counts those not drawn, and searches every column', 'crowded', {}, async (page) => {
  assert.deepEqual(await page.locator('.arrows b').allInnerTexts(), ['Q7']);
  assert.equal(await page.locator('.arrows li', { hasText: 'more' }).innerText(), '48 more');
  await page.getByLabel('Find a table or column').fill('column_52');
  assert.deepEqual(await data(shown(page, 'diagram'), 'name'), ['orders_by_day']);
});

browse('ranks an exact table name first', 'crowded', {}, async (page) => {
  const search = page.getByLabel('Find a table, column or query');
  await search.fill('Orders');
  assert.deepEqual(await data(shown(page, 'tables'), 'name'), ['orders', 'orders_by_day']);
  await search.fill('order');
  assert.deepEqual(await data(shown(page, 'tables'), 'name'), ['orders_by_day', 'orders']);
});

browse('says where a fault is, gives the remedy before the queries, and lists what was not checked', 'crowded', {}, async (page) => {
  assert.match(await page.locator('.finding summary').first().innerText(), /schema\.cql:3:\d+/);
  assert.match(await page.locator('#tables details').first().textContent(), /Help: [^]*queries[^]*SELECT column_0/);
  assert.match(await shown(page, 'unchecked').innerText(), /store\.py:3:[^]*SELECT \* FROM/);
});

for (const name of ['crowded', 'fleet']) {
  browse(`${name} at 390 pixels cuts no word of the diagram and shows every size`, name, { viewport: { width: 390, height: 900 } }, async (page) => {
    const cut = await page.locator('#diagram').evaluate((diagram) => {
      const texts = document.createTreeWalker(diagram, NodeFilter.SHOW_TEXT);
      const words = [];
      while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\w+/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, word.index);
          range.setEnd(texts.currentNode, word.index + word[0].length);
          if (range.getClientRects().length > 1 || range.getBoundingClientRect().right > innerWidth) words.push(word[0]);
        }
      }
      return words;
    });
    assert.deepEqual(cut, []);
    const edges = await page.locator('.chart .value:visible').evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().right));
    assert.ok(edges.length > 0 && edges.every((right) => right <= 390));
  });
}

browse('a bar crosses the limit only if the partition does', 'fleet', {}, async (page) => {
  const crosses = async (table) => {
    const cell = page.locator('#partitions tr', { hasText: table }).locator('svg').first();
    const bar = await cell.locator('rect').boundingBox();
    return bar.x + bar.width > (await cell.locator('.limit').boundingBox()).x;
  };
  assert.equal(await crosses('fleet.positions'), true);
  assert.equal(await crosses('fleet.engine_readings_by_day'), false);
});

browse('shows the worst of 300 tables, and finds any other with the keyboard', 'many', {}, async (page) => {
  assert.equal(await shown(page, 'diagram').count(), 12);
  await page.getByLabel('Find a table or column').focus();
  await page.keyboard.type('by_region_299');
  assert.equal(await shown(page, 'diagram').count(), 1);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const opened = page.locator('#tables details[open]:visible');
  assert.match(await opened.innerText(), /by_region_299[^]*\(\(region_id\), id ASC\)/);
  const { y } = await opened.boundingBox();
  assert.ok(y > 0 && y < 900);
  await page.locator('#tables button').press('Enter');
  assert.equal(await shown(page, 'tables').count(), 300);
  await page.keyboard.press('Enter');
  assert.equal(await opened.count(), 2);
});

for (const width of [390, 800, 1280]) {
  browse(`300 tables fit ${width} pixels and do not overlap`, 'many', { viewport: { width, height: 900 } }, async (page) => {
    await page.locator('#diagram button').click();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const boxes = await page.locator('.box').evaluateAll((all) => all.map((box) => box.getBoundingClientRect().toJSON()));
    assert.equal(boxes.filter((box) => box.width >= 180).length, 300);
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.ok(!boxes.some((a) => boxes.some((b) => overlap(a, b))));
  });
}

browse('prints every table, opened, in dark ink', 'many', { colorScheme: 'dark' }, async (page) => {
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.equal(await page.locator('#tables .facts:visible').count(), 300);
  assert.equal(await page.locator('input:visible, nav:visible').count(), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), 'rgb(255, 255, 255)');
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  assert.equal(await page.locator('details[open]').count(), 0);
});

browse('is whole without its script', 'many', { javaScriptEnabled: false }, async (page) => {
  assert.equal(await shown(page, 'tables').count(), 300);
  assert.equal(await page.locator('input:visible').count(), 0);
});

for (const [colorScheme, background] of [['light', 'rgb(255, 255, 255)'], ['dark', 'rgb(17, 22, 29)']]) {
  browse(`passes axe's accessibility rules in ${colorScheme} mode`, 'fleet', { colorScheme }, async (page) => {
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), background);
    await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
  });
}

browse('keeps hostile names and comments as text', 'hostile', {}, async (page) => {
  assert.equal(await page.locator('#injected, img, iframe, [onmouseover], [onload], link[rel=stylesheet]').count(), 0);
  assert.equal(await page.locator('script').count(), 1);
  const text = await page.locator('main').textContent();
  for (const name of ['</script><script>window.injected=1</script>', '&lt;!--', '<iframe src=x>', '<i id=injected>.cql']) {
    assert.ok(text.includes(name), name);
  }
});

browse('its security policy stops a script that is not its own', 'hostile', {}, async (page, surprises) => {
  await assert.rejects(page.addScriptTag({ content: 'window.injected = 1' }), /Content Security Policy/);
  assert.equal(await page.evaluate(() => window.injected), undefined);
  surprises.length = 0;
});
