/** The object mappers of the Java driver, 4.x and 3.x. */
package io.cqlint.extraction.framework.datastax;
