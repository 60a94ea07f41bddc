/** Sums up how a project's statements use each table, so that their trees can be dropped. */
package io.cqlint.analysis.usage;
