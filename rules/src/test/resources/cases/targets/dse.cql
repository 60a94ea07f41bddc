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

CREATE TABLE maps.trails (id int PRIMARY KEY, about text, km int, tags set<text>, start vector<float, 2>) WITH VERTEX LABEL trail;
CREATE CUSTOM INDEX ON maps.trails (km) USING 'StorageAttachedIndex';
SELECT id FROM maps.trails WHERE (km = 1 AND id = 2) OR km > 20;
SELECT id FROM maps.trails WHERE about : 'lake' AND tags NOT CONTAINS 'steep';
SELECT id FROM maps.trails WHERE GEO_DISTANCE(start, [4, 5]) < 900;
SELECT id FROM maps.trails WHERE km != 5;
SELECT id FROM maps.trails ORDER BY about BM25 OF 'lake' LIMIT 5;
SELECT id FROM maps.trails ORDER BY km LIMIT 5;
SELECT id FROM maps.trails WHERE id = 1 LIMIT 5 OFFSET 5 WITH ann_options = {'rerank_k': 9};
ALTER TABLE maps.trails WITHOUT VERTEX LABEL trail;
GRANT AUTHORIZE FOR UPDATE ON maps.trails TO ranger;
GRANT PROXY.LOGIN ON ROLE ranger TO portal;
REVOKE SELECT ON 'north' ROWS IN maps.trails FROM ranger;
SELECT miles FROM maps.trails WHERE km = 1 OR km = 2;
--     ^^^^^ error[unknown-column]
INSERT INTO maps.trails (km) VALUES (3);
--> error[incomplete-key]: DSE rejects
