// Makes sample reports and opens them in a browser. The tests are run by .ci/checks/audit-html, from the project's root.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { chromium, firefox } = require('playwright-core');

const SAMPLES = 'cli/src/test/resources/audit';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cqlint-audit-'));

const copyFleet = (project) => fs.cpSync(`${SAMPLES}/fleet`, project, { recursive: true });
const PROJECTS = {
  fleet: copyFleet,
  // The same project later, with a table whose errors outrank all else.
  'fleet-later': (project) => {
    copyFleet(project);
    const queries = ['a', 'b', 'c', 'd', 'e'].map((column) => `SELECT ${column} FROM fleet.added;\n`).join('');
    fs.writeFileSync(`${project}/added.cql`, `CREATE TABLE fleet.added (id int PRIMARY KEY);\n${queries}`);
  },
  hostile: (project) => fs.copyFileSync(`${SAMPLES}/hostile.cql`, `${project}/<i id=injected>.cql`),
  many: (project) => fs.writeFileSync(`${project}/schema.cql`, execFileSync('node', [`${__dirname}/many-tables.mjs`, '300'])),
  crowded: (project) => {
    const columns = Array.from({ length: 53 }, (_, i) => `column_${i}`);
    const statements = [
      `CREATE TABLE orders_by_day (day date PRIMARY KEY, ${columns.map((column) => `${column} int`)});`,
      'CREATE TABLE orders (id int PRIMARY KEY, delivery_address_lines map<text, frozen<list<timestamp>>>);',
      ...columns.map((column) => `SELECT ${column} FROM orders_by_day WHERE column_0 = 1;`),
      '-- Q7: an order by its id\nSELECT * FROM orders WHERE id = ?;',
    ];
    fs.writeFileSync(`${project}/schema.cql`, statements.join('\n'));
    fs.writeFileSync(`${project}/store.py`, 'import cassandra\ndef read(session, name):\n    session.execute(f"SELECT * FROM {name}")\n');
  },
};

/** The address of a sample's report, which is made on first use. */
function report(name) {
  const project = path.join(folder, name);
  if (!fs.existsSync(project)) {
    fs.mkdirSync(project);
    PROJECTS[name](project);
    const args = ['audit', '--format', 'html', '--output', `../${name}.html`, '--fail-on', 'never'];
    execFileSync(path.resolve('cqlint'), args, { cwd: project, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return pathToFileURL(`${project}.html`).href;
}

const LAUNCHERS = {
  Chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
    }),
  Firefox: () => firefox.launch({ channel: 'moz-firefox', executablePath: process.env.FIREFOX }),
};
const running = {};

after(async () => {
  for (const browser of Object.values(running)) await (await browser).close();
  fs.rmSync(folder, { recursive: true });
});

/** Gives the function that declares a test in one browser. A request, a script error or a breach of the security policy fails it. */
const browseIn = (browser) => (title, name, options, check) =>
  test(`${browser}: ${title}`, async () => {
    running[browser] ??= LAUNCHERS[browser]();
    const page = await (await running[browser]).newPage({ viewport: { width: 1280, height: 900 }, ...options });
    const surprises = [];
    page.on('request', (request) => /^(file:.*\.html|data:,$)/.test(request.url()) || surprises.push(request.url()));
    page.on('console', (message) => surprises.push(message.text()));
    page.on('pageerror', (error) => surprises.push(error.message));
    await page.goto(report(name));
    await check(page, surprises);
    assert.deepEqual(surprises, []);
    await page.close();
  });

const shown = (page, section) => page.locator(`#${section} .item:visible`);
const data = (items, key) => items.evaluateAll((all, key) => [...new Set(all.map((item) => item.dataset[key]))], key);

module.exports = { browseIn, data, report, shown };
