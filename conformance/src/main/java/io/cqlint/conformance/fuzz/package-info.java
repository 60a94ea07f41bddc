/** The targets of the fuzzer. */
package io.cqlint.conformance.fuzz;
