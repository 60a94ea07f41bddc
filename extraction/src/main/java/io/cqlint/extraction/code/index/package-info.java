/** What is remembered of each source file, so that only the few that matter are parsed. */
package io.cqlint.extraction.code.index;
