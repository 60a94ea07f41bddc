/** Writes an audit as one self-contained HTML page. */
package io.cqlint.audit.html;
