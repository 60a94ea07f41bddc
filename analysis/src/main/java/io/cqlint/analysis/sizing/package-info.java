/** Estimates how large a partition gets. */
package io.cqlint.analysis.sizing;
