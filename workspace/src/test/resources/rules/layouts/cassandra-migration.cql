-- file: pom.xml
<project><dependency><groupId>org.cognitor.cassandra</groupId></dependency></project>
-- file: cassandra/migration/1_1_riders.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- file: cassandra/migration/1_2_teams.cql
CREATE TABLE teams (id int PRIMARY KEY);
--> warning[duplicate-migration-version]: shares version 1 with
