/** The report of a check, and what identifies a finding from one run to the next. */
package io.cqlint.workspace.result;
