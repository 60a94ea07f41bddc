CREATE TABLE t (k int PRIMARY KEY, a text, b text, c text);
CREATE MATERIALIZED VIEW by_a AS SELECT * FROM t WHERE a IS NOT NULL AND k IS NOT NULL PRIMARY KEY (a, k);
--> note[experimental-feature]: Materialized views
CREATE CUSTOM INDEX ON t (a) USING 'org.apache.cassandra.index.sasi.SASIIndex';
--> note[experimental-feature]: SASI
CREATE INDEX ON t (b) USING 'sai';
CREATE INDEX ON t (c);
CREATE MATERIALIZED VIEW gone AS SELECT * FROM t WHERE b IS NOT NULL AND k IS NOT NULL PRIMARY KEY (b, k);
DROP MATERIALIZED VIEW gone;
