-- target: keyspaces
CREATE KEYSPACE shop WITH replication = {'class': 'SingleRegionStrategy'} AND TAGS = {'team': 'web'};
CREATE TABLE shop.orders (id int PRIMARY KEY, state text)
  WITH CUSTOM_PROPERTIES = {'capacity_mode': {'throughput_mode': 'PAY_PER_REQUEST'}};
CREATE INDEX ON shop.orders (state);
--> error[unsupported-by-target]: it does not have secondary indexes
SELECT status FROM system_schema_mcs.tables;
