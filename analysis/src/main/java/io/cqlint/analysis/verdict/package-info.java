/** The server's answer to a statement, and the exceptions that end analysis with it. */
package io.cqlint.analysis.verdict;
