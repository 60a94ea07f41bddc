/** Chooses the schemas that {@code cqlint diff} compares. */
package io.cqlint.workspace.diff;
