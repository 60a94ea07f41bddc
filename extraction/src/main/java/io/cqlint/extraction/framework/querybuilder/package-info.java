/** The Java driver's QueryBuilder and SchemaBuilder. */
package io.cqlint.extraction.framework.querybuilder;
