/** Rules on the size and the load of partitions. */
package io.cqlint.rules.partition;
