-- target: cassandra-3.11
CREATE TYPE plain (a int);
CREATE TABLE t (k int, j int, c text, d frozen<list<int>>, s int STATIC, v int, w text, "odd name" int, b blob, l list<text>, lb list<blob>, m map<text, int>, mb map<text, blob>, f frozen<set<int>>, p plain, fp frozen<plain>, tu tuple<int, blob>, du duration, ld list<duration>, PRIMARY KEY ((k, j), c, d)) WITH CLUSTERING ORDER BY (c DESC, d DESC);
CREATE TABLE one (k int PRIMARY KEY, v int, w int);
CREATE TABLE hits (k int PRIMARY KEY, n counter);
CREATE TABLE flat (k int PRIMARY KEY, a int) WITH COMPACT STORAGE;
CREATE TABLE dense (k int, c int, a int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
CREATE INDEX ON t (k);
CREATE INDEX ON t (d);
CREATE INDEX ON t (s);
CREATE INDEX ON t (l);
CREATE INDEX IF NOT EXISTS ON t (VALUES(l));
CREATE INDEX ON t (KEYS(m));
CREATE INDEX ON t (ENTRIES(m));
CREATE INDEX ON t (fp);
CREATE INDEX ON t ("odd name");
CREATE INDEX ON flat (a);
CREATE INDEX IF NOT EXISTS t_s_idx ON one (nope);
--                                         ^^^^ error[unknown-column]
CREATE INDEX iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii ON one (w);
DROP INDEX t_m_idx_1;
DROP INDEX t_oddname_idx;
CREATE CUSTOM INDEX ON t (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (s) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (FULL(f)) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (fp) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (b) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'contains'};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE', 'is_literal': false};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'nope': 1};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE'};
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NoOpAnalyzer'};
CREATE INDEX ON t (FULL(d));
--                 ^^^^^^^ error[invalid-index]: descending
