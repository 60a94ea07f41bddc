-- target: scylladb
CREATE TABLE t (k uuid PRIMARY KEY, email text, active boolean);
CREATE INDEX ON t (email);
CREATE INDEX ON t (active);
--> note[index-choice]: two values
