/** Resolves names, and works out the string that an expression yields. */
package io.cqlint.extraction.code.value;
