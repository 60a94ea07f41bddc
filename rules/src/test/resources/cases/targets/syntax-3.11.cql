-- target: cassandra-3.11
CREATE TABLE visits (page text PRIMARY KEY, total counter);
UPDATE visits SET total = total + 1 WHERE page = 'home';
SELECT total * 2 FROM visits WHERE page = 'home';
--> error[unsupported-by-target]: arithmetic came with Cassandra 4.0
CREATE TABLE settings (name text PRIMARY KEY, default text);
--                                            ^^^^^^^ error[unsupported-by-target]: reserved word
SELECT name FROM settings;
CREATE TABLE quoted (name text PRIMARY KEY, "default" text);
ALTER TABLE IF EXISTS quoted ADD note text;
--          ^^^^^^^^^ error[unsupported-by-target]: --target cassandra-4.1
SELECT name FROM quoted BYPASS CACHE;
--> error[unsupported-by-target]: --target scylladb
