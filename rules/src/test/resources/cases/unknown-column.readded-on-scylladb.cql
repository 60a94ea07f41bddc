-- target: scylladb
CREATE TABLE t (k int PRIMARY KEY, v map<text, text>);
ALTER TABLE t DROP v;
ALTER TABLE t ADD v blob;
SELECT v FROM t WHERE k = 1;
SELECT w FROM t WHERE k = 1;
--> error[unknown-column]
