/** Reads a running cluster. No other package opens a connection. */
package io.cqlint.audit.live;
