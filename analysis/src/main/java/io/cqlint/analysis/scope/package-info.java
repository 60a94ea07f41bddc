/** Resolves the names and types in a statement, including those that the server has built in. */
package io.cqlint.analysis.scope;
