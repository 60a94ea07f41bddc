/** Tells where the values come from that a program splices into its statements. */
package io.cqlint.extraction.splice;
