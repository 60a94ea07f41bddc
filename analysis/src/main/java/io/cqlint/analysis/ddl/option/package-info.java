/** Checks the options of tables, keyspaces and indexes against the tables of the target package. */
package io.cqlint.analysis.ddl.option;
