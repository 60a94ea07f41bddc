/** Reads the {@code cqlint:} comments around a statement. */
package io.cqlint.analysis.directive;
