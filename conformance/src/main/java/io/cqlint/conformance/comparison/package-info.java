/** Compares cqlint's verdicts with a real server's. */
package io.cqlint.conformance.comparison;
