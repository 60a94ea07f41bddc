/** Generates seeded scripts of valid and invalid CQL. */
package io.cqlint.conformance.generator;
