-- target: scylladb
CREATE KEYSPACE vet;
USE vet;
CREATE TABLE pets (owner int, id int, name text, desc text, execute boolean, age int, tags set<text>, visits list<int>,
  gone timestamp TTL, look vector<float, 2>, PRIMARY KEY (owner, id))
  WITH cdc = {'enabled': true} AND caching = {'enabled': 'true'} AND compression = {'sstable_compression': 'ZstdWithDictsCompressor'};
CREATE INDEX by_age ON pets (age);
CREATE INDEX by_age_locally ON pets ((owner), age);
CREATE CUSTOM INDEX ON pets (look) USING 'vector_index' WITH OPTIONS = {'search_beam_width': '64'};
CREATE TABLE shots (pet int, year int, month int, dose int, note text, spare text, PRIMARY KEY (pet, year, month));
CREATE MATERIALIZED VIEW by_dose AS SELECT pet, year, month, dose FROM shots
  WHERE dose IS NOT NULL AND pet IS NOT NULL AND year IS NOT NULL AND month IS NOT NULL PRIMARY KEY (dose, pet, year, month);

-- What it has
SELECT desc, execute FROM pets WHERE owner = 1 ORDER BY id DESC BYPASS CACHE USING TIMEOUT 5s;
SELECT visits[0] FROM pets WHERE owner = 1 AND id = 1 AND id > 0;
SELECT id FROM pets WHERE owner = null;
SELECT id FROM pets ORDER BY look ANN OF [0.5, 0.5] LIMIT 3;
SELECT set_intersection(tags, tags) FROM pets WHERE owner = 1;
SELECT * FROM pets_scylla_cdc_log;
SELECT * FROM by_age_index;
SELECT * FROM MUTATION_FRAGMENTS(pets);
SELECT now();
UPDATE pets SET age = age - 1, visits = [?, ?] WHERE owner = 1 AND id = 2 IF name LIKE 'R%';
TRUNCATE pets USING TIMEOUT 1m;
ALTER TABLE pets TTL NULL;
ALTER TABLE shots DROP spare;
ALTER TABLE shots ALTER note TYPE blob;
INSERT INTO shots (pet, year, month, note) VALUES (1, 2, 3, 0x00);
ALTER TABLE shots ADD spare int;
CREATE MATERIALIZED VIEW by_month AS SELECT pet, year, month FROM shots WHERE year IS NOT NULL AND month IS NOT NULL
  PRIMARY KEY (pet, month, year) WITH CLUSTERING ORDER BY (year DESC, month DESC);

-- What it refuses as Cassandra does
SELECT year FROM shots WHERE dose = 1;
--> error[non-key-filtering]: ScyllaDB rejects this SELECT
INSERT INTO pets (owner, desc) VALUES (1, 'shy');
--> error[incomplete-key]: lacks `id`
UPDATE pets SET desc = 1 WHERE owner = 1 AND id = 1;
--> error[type-mismatch]
SELECT nmae, desc FROM pets;
--     ^^^^ error[unknown-column]: ScyllaDB rejects
SELECT * FROM by_size_index;
--> error[unknown-table]
ALTER TABLE shots DROP dose;
--> error[object-in-use]

-- What it lacks
ALTER TABLE pets ADD IF NOT EXISTS chip text;
--> error[unsupported-by-target]: it does not have IF EXISTS or IF NOT EXISTS in ALTER
SELECT age + 1 FROM pets WHERE owner = 1;
--> error[unsupported-by-target]: arithmetic
UPDATE pets SET tags += {'old'} WHERE owner = 1 AND id = 1;
--> error[unsupported-by-target]
SELECT dose FROM shots WHERE pet = 1 AND year = 2020 AND (year, month) > (2020, 1);
--> error[invalid-restriction]
CREATE TABLE films (id int PRIMARY KEY, cast text);
--                                      ^^^^ error[unsupported-by-target]: it reserves this word
CREATE INDEX ON pets (name) USING 'sai';
--> error[unsupported-by-target]: storage-attached indexing
CREATE TRIGGER audit ON pets USING 'org.example.Audit';
--> error[unsupported-by-target]: triggers
CREATE FUNCTION same (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
--> error[unsupported-by-target]: functions in Java
ALTER TABLE pets WITH compression = {'class': 'LZ4Compressor'};
--> error[unsupported-by-target]: only as `sstable_compression`
ALTER TABLE pets WITH speculative_retry = '99p';
--> error[invalid-option]: 99PERCENTILE
CREATE SEARCH INDEX ON pets;
--> error[unsupported-by-target]: only DSE has a search index

-- Mistakes in its own syntax
ALTER TABLE pets TTL name;
--                   ^^^^ error[invalid-type]: a TTL column holds a time
ALTER TABLE pets_scylla_cdc_log ADD extra int;
--> error[invalid-alter]: CDC log
CREATE CUSTOM INDEX ON pets (name) USING 'vector_index';
--> error[invalid-index]: vector of floats
SELECT id FROM pets WHERE owner = 1 USING TIMEOUT 500;
--> error[syntax-error]: a timeout is a duration

-- A slip is claimed, and what cqlint has not met is not.
SELECT id FORM pets;
--> error[syntax-error]: did you mean FROM
ALTER TABLE pets WITH gc_grace_second = 1;
--> error[invalid-option]: did you mean
SELECT id FROM pets WHERE owner = 1 PREFER SNAPSHOT;
--> warning[syntax-error]: cqlint cannot parse this, though ScyllaDB may
ALTER TABLE pets WITH unheard_of = 1;
