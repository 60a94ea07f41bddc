/** Compares a project with an earlier revision of itself. */
package io.cqlint.workspace.change;
