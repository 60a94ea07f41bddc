/** Times cqlint beside its peers. */
package io.cqlint.conformance.benchmark;
