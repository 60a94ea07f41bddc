-- file: schema.cql
CREATE TABLE lockers (id text PRIMARY KEY, town text, doors int);
-- file: store.js
const { Client } = require('cassandra-driver');
const _ = require('underscore');
const client = new Client({});

async function run(query, values) {
  try {
    const result = await client.execute(query, values, { prepare: true });
    return result.rows;
  } catch (error) {
    throw new Error('failed');
  }
}

async function cachedOrRun(query, values, cached) {
  try {
    if (cached) return cached;
    const result = await client.execute(query, values, { prepare: true });
    return result.rows;
  } catch (error) {
    throw new Error('failed');
  }
}

async function towns(id, others) {
  const rows = await run('SELECT id FROM lockers WHERE id = ?', [id]);
  _.each(rows, (row) => console.log(row.get('town')));
//> error[result-mismatch]: add `town` to the SELECT
  _.map(rows, (row) => row.id);
  _.map(others, (other) => other.town);
  _.groupBy(rows, 'id').a.map((group) => group.town);
}

async function doors(id, cached) {
  const rows = await cachedOrRun('SELECT town FROM lockers WHERE id = ?', [id], cached);
  _.each(rows, (row) => console.log(row.doors));
}
