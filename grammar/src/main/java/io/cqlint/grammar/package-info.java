/** Helpers for text that need no parser. */
package io.cqlint.grammar;
