/** gocqlx: its query builder, its tables and its named queries. */
package io.cqlint.extraction.framework.gocqlx;
