-- target: keyspaces
-- The service ignores the setting.
CREATE TABLE grants (id int PRIMARY KEY) WITH gc_grace_seconds = 60;
