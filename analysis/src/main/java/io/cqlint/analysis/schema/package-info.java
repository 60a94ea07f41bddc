/** Keyspaces, tables, types and functions, at each point of a schema's history. */
package io.cqlint.analysis.schema;
