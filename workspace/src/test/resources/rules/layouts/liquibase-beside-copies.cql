-- file: changes.sql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE IF NOT EXISTS riders (id int PRIMARY KEY, town text);
--changeset ada:2
CREATE INDEX by_town ON riders (town);
--changeset ada:3
CREATE TABLE IF NOT EXISTS bikes (id int PRIMARY KEY);
-- file: riders.cql
CREATE TABLE IF NOT EXISTS riders (id int PRIMARY KEY, town text);
CREATE INDEX by_town ON riders (town);
-- file: bikes.cql
CREATE TABLE bikes (id int PRIMARY KEY);
-- file: app/queries.cql
SELECT age FROM riders WHERE id = ?;
--> error[unknown-column]
