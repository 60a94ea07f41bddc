/** Tells what was checked in full from what was checked in part or not at all. */
package io.cqlint.analysis.coverage;
