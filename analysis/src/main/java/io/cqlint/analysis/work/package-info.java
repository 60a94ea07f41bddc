/** Spreads work over the cores. */
package io.cqlint.analysis.work;
