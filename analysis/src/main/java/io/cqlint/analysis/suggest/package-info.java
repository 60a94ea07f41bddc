/** Designs the table that serves a query. */
package io.cqlint.analysis.suggest;
