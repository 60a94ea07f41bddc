/** Syntax trees whose nodes mean the same in every language, and the adapter that makes them so. */
package io.cqlint.extraction.code.syntax;
