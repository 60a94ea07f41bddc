/** How two schemas differ, and the DDL that turns one into the other. */
package io.cqlint.analysis.difference;
