/** Words and figures, for messages and for reading names. */
package io.cqlint.analysis.text;
