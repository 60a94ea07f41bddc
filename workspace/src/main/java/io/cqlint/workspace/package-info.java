/** The entry point for the command line, editors and embedders: {@link io.cqlint.workspace.Linter}. */
package io.cqlint.workspace;
