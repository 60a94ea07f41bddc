CREATE TABLE t (
  k uuid, part uuid, email text, email_status text, active boolean, city text, other uuid, ref uuid,
  team uuid, -- cqlint: distinct=300
  PRIMARY KEY ((k, part)));
CREATE INDEX ON t (email);
--> note[index-choice]: `email` seems near-unique
CREATE INDEX ON t (ref);
--> note[index-choice]: near-unique
CREATE INDEX ON t (active);
--> note[index-choice]: two values

CREATE INDEX ON t (city);
CREATE INDEX ON t (email_status);
CREATE INDEX ON t (team);
CREATE INDEX ON t (part);
CREATE INDEX ON t (other) USING 'sai';
