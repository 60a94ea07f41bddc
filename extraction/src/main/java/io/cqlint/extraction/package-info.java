/** Finds the statements in a project's source files, and decides which are for Cassandra. */
package io.cqlint.extraction;
