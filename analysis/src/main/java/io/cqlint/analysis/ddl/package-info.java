/** Judges DDL, and records its effect on a schema. */
package io.cqlint.analysis.ddl;
