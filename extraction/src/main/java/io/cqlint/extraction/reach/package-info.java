/** Follows a function back through its callers, to tell who runs it. */
package io.cqlint.extraction.reach;
