-- file: db/changelog.cql
--liquibase formatted sql
--changeset ann:1
CREATE TABLE a (k int PRIMARY KEY)
--rollback DROP TABLE a
--changeset ann:2 endDelimiter:\nGO
ALTER TABLE a ADD v text
GO
ALTER TABLE a ADD v text
--> error[duplicate-definition]
GO
--changeset ann:3 endDelimiter://
ALTER TABLE a ADD w text//
ALTER TABLE a ADD x text//
