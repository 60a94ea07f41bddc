-- file: changes/a.sql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE riders (id timeuuid PRIMARY KEY, name text);
--rollback DROP TABLE riders;
-- file: changes/b.sql
--liquibase formatted sql
--changeset ada:2
ALTER TABLE riders DROP name;
--> note[destructive-migration]
-- file: mysql/users.sql
CREATE TABLE riders (id INT NOT NULL AUTO_INCREMENT, name VARCHAR(20));
-- file: queries.cql
SELECT name FROM riders WHERE id = ?;
--> error[unknown-column]
