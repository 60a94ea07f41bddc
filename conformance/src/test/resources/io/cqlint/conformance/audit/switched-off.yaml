# Views, SASI, functions, masks and DROP COMPACT STORAGE are off because they are not named.
allow_filtering_enabled: false
alter_table_enabled: false
compact_tables_enabled: false
drop_keyspace_enabled: false
drop_truncate_table_enabled: false
group_by_enabled: false
read_before_write_list_operations_enabled: false
secondary_indexes_enabled: false
simplestrategy_enabled: false
uncompressed_tables_enabled: false
use_statements_enabled: false
user_timestamps_enabled: false
vector_type_enabled: false
zero_ttl_on_twcs_enabled: false
