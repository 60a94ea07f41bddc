/** Rules on writes and keys that lose or corrupt data without an error. */
package io.cqlint.rules.dataloss;
