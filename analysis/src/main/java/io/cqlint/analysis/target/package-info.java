/** The servers, and all that differs between them, as data. No other package names a release or a vendor. */
package io.cqlint.analysis.target;
