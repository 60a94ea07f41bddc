/** Judges reads, writes and batches, and plans how a read finds its rows. */
package io.cqlint.analysis.query;
