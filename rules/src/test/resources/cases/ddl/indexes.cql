CREATE TYPE plain (a int);
CREATE TABLE t (k int, j int, c text, d frozen<list<int>>, s int STATIC, v int, w text, "odd name" int, b blob, l list<text>, lb list<blob>, m map<text, int>, mb map<text, blob>, f frozen<set<int>>, p plain, fp frozen<plain>, tu tuple<int, blob>, du duration, ld list<duration>, PRIMARY KEY ((k, j), c, d)) WITH CLUSTERING ORDER BY (c DESC, d DESC);
CREATE TABLE one (k int PRIMARY KEY, v int, w int);
CREATE TABLE hits (k int PRIMARY KEY, n counter);
CREATE TABLE flat (k int PRIMARY KEY, a int) WITH COMPACT STORAGE;
CREATE TABLE dense (k int, c int, a int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
CREATE INDEX ON t (k);
CREATE INDEX ON t (d);
--                 ^ error[invalid-index]
CREATE INDEX ON t (FULL(d));
CREATE INDEX ON t (s);
CREATE INDEX ON t ();
--              ^ error[invalid-index]
CREATE INDEX ON t (v, w);
--                    ^ error[invalid-index]
CREATE INDEX ON t (nope);
--                 ^^^^ error[unknown-column]
CREATE INDEX ON nope (v);
--              ^^^^ error[unknown-table]
CREATE INDEX ON t (l);
CREATE INDEX ON t (VALUES(l));
--                 ^^^^^^^^^ error[invalid-index]
CREATE INDEX IF NOT EXISTS ON t (VALUES(l));
CREATE INDEX ON t (KEYS(l));
--                 ^^^^^^^ error[invalid-index]
CREATE INDEX ON t (FULL(l));
--                 ^^^^^^^ error[invalid-index]
CREATE INDEX ON t (KEYS(m));
CREATE INDEX ON t (ENTRIES(m));
CREATE INDEX ON t (f);
--                 ^ error[invalid-index]
CREATE INDEX ON t (VALUES(v));
--                 ^^^^^^^^^ error[invalid-index]
CREATE INDEX ON t (p);
--                 ^ error[invalid-index]
CREATE INDEX ON t (fp);
CREATE INDEX ON t (FULL(tu));
--                 ^^^^^^^^ error[invalid-index]
CREATE INDEX ON t (du);
--                 ^^ error[invalid-index]
CREATE INDEX ON t (ld);
--                 ^^ error[invalid-index]
CREATE INDEX ON t ("odd name");
CREATE INDEX ON one (k);
--                   ^ error[invalid-index]
CREATE INDEX ON hits (n);
--              ^^^^ error[invalid-index]
CREATE INDEX ON flat (a);
CREATE INDEX ON dense (a);
--                     ^ error[invalid-compact-storage]
CREATE INDEX ON dense (c);
--                     ^ error[invalid-compact-storage]
CREATE INDEX t_s_idx ON one (v);
--           ^^^^^^^ error[duplicate-definition]
CREATE INDEX IF NOT EXISTS t_s_idx ON one (nope);
CREATE INDEX "a-b" ON one (v);
--           ^^^^^ error[invalid-name]
CREATE INDEX iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii ON one (w);
CREATE INDEX ON one (v) WITH OPTIONS = {};
--                                     ^^ error[invalid-index]
CREATE INDEX ON one (v) WITH nope = 1;
--                           ^^^^ error[invalid-option]
CREATE INDEX ON one (v) USING 'legacy_local_table';
CREATE INDEX ON system.local (rack);
--              ^^^^^^^^^^^^ error[built-in-keyspace]
DROP INDEX t_m_idx_1;
DROP INDEX t_oddname_idx;
DROP INDEX t_nope_idx;
--         ^^^^^^^^^^ error[unknown-object]
CREATE CUSTOM INDEX ON t (v);
--                     ^ error[invalid-index]
CREATE CUSTOM INDEX ON t (v) USING 'Nope';
--                                 ^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (v) USING 'SASIIndex';
--                                 ^^^^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (v) USING 'legacy_local_table';
--                                 ^^^^^^^^^^^^^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t () USING 'sai';
--                     ^ error[invalid-index]
CREATE CUSTOM INDEX ON t (v) USING 'StorageAttachedIndex';
CREATE INDEX ON t (v) USING 'sai';
--                 ^ error[invalid-index]
CREATE INDEX IF NOT EXISTS ON t (v) USING 'sai';
--                               ^ error[invalid-index]
CREATE INDEX ON t (j) USING 'sai';
CREATE INDEX ON t (v, w) USING 'sai';
--                    ^ error[invalid-index]
CREATE INDEX ON t (b) USING 'sai';
--                 ^ error[invalid-index]
CREATE INDEX ON t (lb) USING 'sai';
--                 ^^ error[invalid-index]
CREATE INDEX ON t (KEYS(mb)) USING 'sai';
CREATE INDEX ON t (mb) USING 'sai';
--                 ^^ error[invalid-index]
CREATE INDEX ON t (ENTRIES(mb)) USING 'sai';
--                 ^^^^^^^^^^^ error[invalid-index]
CREATE INDEX ON t (FULL(f)) USING 'sai';
CREATE INDEX ON t (tu) USING 'sai';
CREATE INDEX ON t (fp) USING 'sai';
CREATE INDEX ON t ("odd name") USING 'sai';
--                 ^^^^^^^^^^ error[invalid-index]
CREATE INDEX ON flat (a) USING 'sai';
CREATE INDEX ON t (w) USING 'SAI' WITH OPTIONS = {'case_sensitive': 'x'};
--                                                                  ^^^ error[invalid-index]
CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'mode': 'CONTAINS'};
--                                                ^^^^^^ error[invalid-index]
CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'target': 'v'};
--                                                ^^^^^^^^ error[invalid-index]
CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'similarity_function': 'cosine'};
--                                                ^^^^^^^^^^^^^^^^^^^^^ error[invalid-index]
CREATE INDEX ON t (s) USING 'sai' WITH OPTIONS = {'ascii': false};
--                                                ^^^^^^^ error[invalid-index]
CREATE INDEX ON t (c) USING 'sai' WITH OPTIONS = {'ascii': true};
--                                                ^^^^^^^ error[invalid-index]
CREATE INDEX ON t (l) USING 'sai' WITH OPTIONS = {'normalize': true};
CREATE INDEX ON t (ENTRIES(m)) USING 'sai' WITH OPTIONS = {'normalize': true};
--                                                         ^^^^^^^^^^^ error[invalid-index]
CREATE INDEX ON t (KEYS(m)) USING 'sai' WITH OPTIONS = {'normalize': true};
CREATE TABLE vecs (k int PRIMARY KEY, a vector<float, 3>, b vector<int, 3>, c vector<float, 1>, l list<vector<float, 2>>);
CREATE INDEX ON vecs (b) USING 'sai';
--                    ^ error[invalid-index]
CREATE INDEX ON vecs (c) USING 'sai';
--                    ^ error[invalid-index]
CREATE INDEX ON vecs (c) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'};
CREATE INDEX ON vecs (a) USING 'sai' WITH OPTIONS = {'similarity_function': 'l2'};
--                                                                          ^^^^ error[invalid-index]
CREATE INDEX ON vecs (a) USING 'sai' WITH OPTIONS = {'optimize_for': 'recall'};
CREATE INDEX ON vecs (b);
CREATE INDEX ON vecs (l) USING 'sai';
CREATE CUSTOM INDEX ON t (k) USING 'org.apache.cassandra.index.sasi.SASIIndex';
--                        ^ error[invalid-index]
CREATE CUSTOM INDEX ON t (l) USING 'org.apache.cassandra.index.sasi.SASIIndex';
--                        ^ error[invalid-index]
CREATE CUSTOM INDEX ON t (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
--                        ^ error[invalid-index]
CREATE CUSTOM INDEX ON t (s) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (FULL(f)) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (fp) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (v, w) USING 'org.apache.cassandra.index.sasi.SASIIndex';
--                           ^ error[invalid-index]
CREATE CUSTOM INDEX ON t (b) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'contains'};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'x'};
--                                                                                                     ^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE'};
--                                                                                                     ^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE', 'is_literal': false};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'nope': 1};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'StandardAnalyzer'};
--                                                                                                               ^^^^^^^^^^^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.Nope'};
--                                                                                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer', 'case_sensitive': false, 'normalize_lowercase': true};
--                                                                                                                                                                                 ^^^^^^^^^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'max_compaction_flush_memory_in_mb': 'x'};
--                                                                                                                                  ^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE'};
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
--                                                                                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-index]
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NoOpAnalyzer'};
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE', 'analyzed': true};
--                                                                                                     ^^^^^^^^ error[invalid-index]
ALTER TABLE t DROP b;
--                 ^ error[object-in-use]
CREATE TABLE spans (k int PRIMARY KEY, s set<tuple<duration>>, mk map<tuple<duration>, int>, mv map<int, duration>);
CREATE INDEX ON spans (s);
CREATE INDEX ON spans (mk);
CREATE INDEX ON spans (mv);
--                     ^^ error[invalid-index]
