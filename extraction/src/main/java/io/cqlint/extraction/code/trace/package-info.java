/** Follows an object forward through the program, as far as it is certain to go, and tells the declared types of expressions. */
package io.cqlint.extraction.code.trace;
