CREATE TABLE at_limit (k int PRIMARY KEY) WITH default_time_to_live = 4320000 AND compaction = {'class': 'TimeWindowCompactionStrategy'};
CREATE TABLE over (k int PRIMARY KEY) WITH default_time_to_live = 4406400 AND compaction = {'class': 'TimeWindowCompactionStrategy'};
--> warning[twcs-window-count]: 51 compaction windows, more than 50: a TTL of 51 days in windows of 1 day

-- The finding is on whichever statement came last.
CREATE TABLE longer (k int PRIMARY KEY) WITH default_time_to_live = 60;
ALTER TABLE longer WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS'};
ALTER TABLE longer WITH default_time_to_live = 5184000;
--> warning[twcs-window-count]: 'compaction_window_unit': 'DAYS', 'compaction_window_size': 2
CREATE TABLE finer (k int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy'};
ALTER TABLE finer WITH default_time_to_live = 86400;
ALTER TABLE finer WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'MINUTES', 'compaction_window_size': '10'};
--> warning[twcs-window-count]: 144 compaction windows

CREATE TABLE by_writes (k int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy'};
--> warning[twcs-window-count]: a TTL of 365 days
INSERT INTO by_writes (k) VALUES (?) USING TTL 31536000;

CREATE TABLE templated (k int PRIMARY KEY) WITH default_time_to_live = 31536000
  AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': ${days}};
