/** Rules on replication, compaction and other settings. */
package io.cqlint.rules.operations;
