-- file: V1__init.cql
CREATE TABLE t (id int PRIMARY KEY, a text, b text, c text);
-- file: V2__a.cql
ALTER TABLE t DROP a;
ALTER TABLE t WITH default_time_to_live = 600;
-- file: V3__b.cql
ALTER TABLE t DROP b;
--> note[destructive-migration]: 1 other statement
ALTER TABLE t WITH default_time_to_live = 60;
--> note[risky-change]: kept for 600
-- cqlint: ignore edited-migration -- not released yet
ALTER TABLE t ADD d text;
-- cqlint: ignore unknown-column -- nothing to ignore
--> note[unused-ignore]
ALTER TABLE t ADD e text;
