/** Rules on tables and indexes that no query uses. */
package io.cqlint.rules.unused;
