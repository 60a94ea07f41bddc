/** Reads what nodes measured, and matches it to the tables of a schema. */
package io.cqlint.audit.measure;
