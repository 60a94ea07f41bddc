/** Installs, starts and asks a real Cassandra. */
package io.cqlint.conformance.server;
