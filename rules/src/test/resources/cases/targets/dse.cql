-- target: dse
CREATE KEYSPACE maps WITH replication = {'class': 'EverywhereStrategy'};
CREATE TABLE maps.places (id int PRIMARY KEY, at 'PointType') WITH nodesync = {'enabled': 'true'} AND unheard_of = 1;
CREATE SEARCH INDEX ON maps.places;
SELECT id FROM maps.places WHERE solr_query = 'id:1';
-- An option that Cassandra would refuse leaves the table known.
SELECT name FROM maps.places;
--     ^^^^ error[unknown-column]
SELECT dse_version FROM system.local;
SELECT * FROM system.nodesync_status;
