-- file: flyway/V1__a.cql
CREATE TABLE a (id int PRIMARY KEY, v int);
-- file: flyway/V2__b.cql
CREATE TABLE b (id int PRIMARY KEY);
-- file: flyway/V4__c.cql
CREATE TABLE c (id int PRIMARY KEY);
-- file: flyway/V5__d.cql
CREATE TABLE d (id int PRIMARY KEY);
-- file: flyway/R__grants.cql
GRANT SELECT ON a TO reader;
-- file: go/1_e.up.cql
CREATE TABLE e (id int PRIMARY KEY);
-- file: go/2_f.up.cql
CREATE TABLE f (id int PRIMARY KEY);
-- file: before/1_g.up.cql
CREATE TABLE g (id int PRIMARY KEY);
-- file: changelog/all.cql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE h (id int PRIMARY KEY);
-- file: other-changelog/all.cql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE i (id int PRIMARY KEY);
-- A pull request then has:
-- file: flyway/V1__a.cql
CREATE TABLE a (id int PRIMARY KEY, v text);
--> warning[edited-migration]: Flyway stops
-- file: flyway/V2__b.cql
create table b (id int primary key);
--> warning[edited-migration]: so has its checksum
-- file: flyway/V3__late.cql
CREATE TABLE late (id int PRIMARY KEY);
--> warning[edited-migration]: sorts before `V4__c.cql`
-- deleted: flyway/V5__d.cql
-- file: flyway/V6__d.cql
CREATE TABLE d (id int PRIMARY KEY);
--> warning[edited-migration]: is renumbered
-- file: flyway/R__grants.cql
GRANT SELECT ON b TO reader;
-- file: go/1_e.up.cql
/* golang-migrate keeps no checksum. */
CREATE TABLE e (id int PRIMARY KEY);
-- deleted: go/2_f.up.cql
-- file: go/2_better_name.up.cql
CREATE TABLE f (id int PRIMARY KEY);
-- deleted: before/1_g.up.cql
-- file: moved/1_g.up.cql
CREATE TABLE g (id int PRIMARY KEY);
-- file: changelog/all.cql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE h (id int PRIMARY KEY);
--changeset ada:2
ALTER TABLE h ADD v text;
-- file: other-changelog/all.cql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE i (id int PRIMARY KEY);
ALTER TABLE i ADD v text;
--> warning[edited-migration]: Liquibase stops
