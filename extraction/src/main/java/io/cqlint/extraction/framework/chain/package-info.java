/** Follows a query that is built call by call, in any language. */
package io.cqlint.extraction.framework.chain;
