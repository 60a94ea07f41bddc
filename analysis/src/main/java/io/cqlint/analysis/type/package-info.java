/** CQL's types. */
package io.cqlint.analysis.type;
