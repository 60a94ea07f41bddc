/** The findings that a team has accepted for now. */
package io.cqlint.workspace.baseline;
