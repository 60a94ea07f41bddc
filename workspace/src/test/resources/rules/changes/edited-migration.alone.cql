-- file: pom.xml
<project><dependency><groupId>org.cognitor.cassandra</groupId></dependency></project>
-- file: db/001_all.cql
CREATE TABLE a (id int PRIMARY KEY);
-- A pull request then has:
-- file: db/001_all.cql
CREATE TABLE a (id int PRIMARY KEY, v int);
--> warning[edited-migration]: never gets the change
