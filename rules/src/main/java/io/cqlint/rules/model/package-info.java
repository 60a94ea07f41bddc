/** Rules on queries that do not fit their table's key. */
package io.cqlint.rules.model;
