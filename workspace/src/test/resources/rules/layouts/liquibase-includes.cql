-- file: resources/db/master.xml
<databaseChangeLog xmlns="http://www.liquibase.org/xml/ns/dbchangelog">
  <include file="classpath:db/changelog/z-first.cql"/>
  <!-- <include file="db/changelog/a-last.cql"/> -->
  <includeAll path="changelog/steps" relativeToChangelogFile="true"/>
  <include file="changelog/more.yaml" relativeToChangelogFile="true"/>
</databaseChangeLog>
-- file: resources/db/changelog/more.yaml
databaseChangeLog:
  - changeSet:
      id: 4
      changes:
        - sqlFile: {path: a-last.cql, relativeToChangelogFile: true}
  - include: {file: db/master.xml}
-- file: resources/db/changelog/z-first.cql
--liquibase formatted sql
--changeset ada:1
CREATE TABLE riders (id int PRIMARY KEY);
-- file: resources/db/changelog/steps/10.cql
--liquibase formatted sql
--changeset ada:2
ALTER TABLE riders ADD name text;
-- file: resources/db/changelog/steps/2.cql
--liquibase formatted sql
--changeset ada:3
ALTER TABLE riders RENAME id TO rider;
CREATE INDEX ON riders (name);
-- file: resources/db/changelog/a-last.cql
ALTER TABLE riders ADD rider int;
--> error[duplicate-definition]
