/** Follows a value from where it is written to where it is used. */
package io.cqlint.extraction.code.flow;
