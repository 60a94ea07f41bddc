-- target: cassandra-4.0
CREATE TYPE plain (a int, b text);
CREATE TYPE bag (items list<int>);
CREATE TYPE "text" (a int);
CREATE TYPE Enum (a int);
CREATE TYPE "byte" (a int);
CREATE TYPE key (a int);
CREATE TYPE list (a int);
CREATE TYPE frozen (a int);
CREATE TYPE user (a int);
CREATE TYPE "odd name" (a int);
CREATE TYPE IF NOT EXISTS plain (a int);
CREATE TYPE maxwritetime (a int);
CREATE TYPE vector (a int);
CREATE TYPE IF NOT EXISTS plain (a counter);
CREATE TYPE inner1 (a int, b int);
CREATE TYPE outer1 (i frozen<inner1>);
ALTER TYPE inner1 ADD IF NOT EXISTS a text;
--                    ^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TYPE inner1 ADD c list<int>;
ALTER TYPE inner1 RENAME a TO b AND b TO a;
ALTER TYPE inner1 RENAME a TO a;
ALTER TYPE inner1 RENAME IF EXISTS nope TO x;
--                       ^^^^^^^^^ error[unsupported-by-target]
ALTER TYPE inner1 RENAME a TO z;
ALTER TYPE IF EXISTS nope ADD a int;
--         ^^^^^^^^^ error[unsupported-by-target]
CREATE TABLE by_outer (k frozen<outer1> PRIMARY KEY);
ALTER TYPE inner1 RENAME z TO y;
DROP TABLE by_outer;
ALTER TYPE inner1 ADD d int;
DROP TYPE outer1;
DROP TYPE IF EXISTS outer1;
CREATE TABLE holder (k int PRIMARY KEY, v frozen<inner1>);
ALTER TABLE holder DROP v;
DROP TYPE inner1;
