/** Types literals, calls and selectors as the server does. */
package io.cqlint.analysis.value;
