// Prints a schema of N tables with their queries: node many-tables.mjs N
const AREAS = ['billing', 'catalog', 'identity', 'messaging', 'shipping', 'telemetry'];
const THINGS = ['events', 'orders', 'sessions', 'payment_attempts', 'notification_delivery_receipts', 'scores', 'items'];
const OWNERS = ['user', 'account', 'device', 'merchant', 'region'];

for (const area of AREAS) {
  console.log(`CREATE KEYSPACE ${area} WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};`);
}
for (let i = 0; i < Number(process.argv[2]); i++) {
  const owner = OWNERS[i % OWNERS.length];
  const table = `${AREAS[i % AREAS.length]}.${THINGS[i % THINGS.length]}_by_${owner}_${i}`;
  const key = `${owner}_id`;
  const clustering = ['', ', created_at, id', ', id', ', id'][i % 4];
  const extra = Array.from({ length: (i * 7) % 13 }, (_, n) => `, field_${n} ${n % 5 ? 'text' : 'map<text, frozen<list<int>>>'}`);
  if (i % 4 === 2) console.log(`-- cqlint: rows-per-partition=${Math.round(10 ** (((i * 37) % 95) / 10))}`);
  console.log(`CREATE TABLE ${table} (${key} uuid, created_at timestamp, id uuid, label text${extra.join('')},
    PRIMARY KEY (${key}${clustering}));`);
  if (i % 7 > 0) console.log(`SELECT * FROM ${table} WHERE ${key} = ?;`);
  if (i % 7 > 2) console.log(`INSERT INTO ${table} (${key}, created_at, id) VALUES (?, ?, ?);`);
  if (i % 11 === 0) console.log(`SELECT * FROM ${table} WHERE label = ? ALLOW FILTERING;`);
  if (i % 29 === 0) console.log(`SELECT * FROM ${table} WHERE label = ?;`);
}
