-- file: db/V1__init.cql
CREATE TABLE users (id int PRIMARY KEY, email text, city text, age int, unused int);
CREATE INDEX by_city ON users (city);
CREATE INDEX by_age ON users (age);
CREATE TABLE sessions (id int PRIMARY KEY);
INSERT INTO users (id, unused) VALUES (1, 1);
-- file: app/old/users.py
from cassandra.cluster import Cluster
def read(session):
    session.execute("SELECT email FROM users WHERE id = %s", (1,))
    session.execute("UPDATE users SET email = %s WHERE id = %s", ("a", 1))
    session.execute("SELECT id FROM users WHERE city = %s", ("a",))
    session.execute("SELECT id FROM users WHERE age = 1 ALLOW FILTERING")
    session.execute("SELECT id FROM sessions WHERE id = 1")
-- file: tests/seed.cql
UPDATE users SET unused = 1 WHERE id = 1;
-- A pull request then has:
-- deleted: app/old/users.py
-- deleted: tests/seed.cql
-- file: db/V2__slim.cql
ALTER TABLE users DROP email;
--                     ^^^^^ error[breaks-running-code]: breaks 2 queries
DROP INDEX by_city;
--> error[breaks-running-code]: breaks a query
DROP INDEX by_age;
--> warning[breaks-running-code]: a table scan instead of an index
DROP TABLE sessions;
--> error[breaks-running-code]: `sessions` is dropped
ALTER TABLE users DROP unused;
