/** Runs analysis and the rules over a project, and applies suppressions and redaction. */
package io.cqlint.workspace.check;
