/** Rules on cqlint's own directives and limits. */
package io.cqlint.rules.housekeeping;
