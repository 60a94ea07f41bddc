// Tries the Node.js driver on a node: node probe.cjs PORT TYPE... DriverAcceptanceTest explains the output.
const { Client, errors } = require('cassandra-driver');

const samples = {
  number: [1, 0, 1.5, 2 ** 40],
  string: ['1', '12', '1234', '12345678', 'true', '1h', '127.0.0.1', '2020-01-02', '10:20:30', '50554d6e-29bb-11e5-b345-feff819cdc9f'],
  boolean: [true],
  Date: [new Date(2020, 0, 2)],
  Array: [['a'], []],
};

async function attempt(key, column, action) {
  let verdict = '.';
  try {
    await action();
  } catch (error) {
    if (error instanceof errors.NoHostAvailableError) throw error;
    verdict = error instanceof errors.ResponseError ? 'S' : 'D';
  }
  console.log([key, column, verdict].join('\t'));
}

async function main(port, ...types) {
  const client = new Client({ contactPoints: [`127.0.0.1:${port}`], localDataCenter: 'datacenter1', keyspace: 'probes' });
  for (const mode of ['prepared', 'simple']) {
    const run = (query, values) => () => client.execute(query, values, { prepare: mode === 'prepared' });
    for (const column of types) {
      const update = column === 'counter' ? 'counts SET c_counter = c_counter + ?' : `samples SET c_${column} = ?`;
      for (const [name, values] of Object.entries(samples)) {
        for (const value of values) {
          await attempt(`${mode} ${name}`, column, run(`UPDATE ${update} WHERE k = 1`, [value]));
        }
      }
    }
    const update = 'UPDATE samples SET c_text = :a, c_ascii = :b WHERE k = 1';
    await attempt(`${mode} more-values`, '', run(update, ['a', 'b', 'c']));
    await attempt(`${mode} fewer-values`, '', run(update, ['a']));
    await attempt(`${mode} unknown-name`, '', run(update, { a: 'a', b: 'b', c: 'c' }));
    await attempt(`${mode} missing-name`, '', run(update, { a: 'a' }));
  }
  const row = (await client.execute('SELECT k FROM samples WHERE k = 0')).first();
  await attempt('read missing-column', '', () => row.get('c_text'));
  await client.shutdown();
}

main(...process.argv.slice(2));
