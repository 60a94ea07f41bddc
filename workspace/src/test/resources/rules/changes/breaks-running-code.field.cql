-- file: V1__init.cql
CREATE TYPE place (zip text);
CREATE TABLE users (id int PRIMARY KEY, home frozen<place>);
-- file: queries.cql
SELECT home.zip FROM users WHERE id = ?;
-- A pull request then has:
-- file: V2__rename.cql
ALTER TYPE place RENAME zip TO postcode;
--                             ^^^^^^^^ error[breaks-running-code]: has no field `zip`
-- file: queries.cql
SELECT home.postcode FROM users WHERE id = ?;
