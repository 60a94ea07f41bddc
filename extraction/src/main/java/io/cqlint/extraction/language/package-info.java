/** One adapter for each language. Only these know a grammar's node names. */
package io.cqlint.extraction.language;
