CREATE KEYSPACE a WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '1'};
--> note[low-replication-factor]: has 1 replica, fewer than 3
CREATE KEYSPACE b WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 2};
--> note[low-replication-factor]: has 2 replicas in `west`
CREATE KEYSPACE c WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 0};
CREATE KEYSPACE d WITH replication = {'class': 'NetworkTopologyStrategy', 'east': ${replicas}};
