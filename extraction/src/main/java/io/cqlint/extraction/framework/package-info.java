/** The interface of a driver, builder or mapper, and what they share. */
package io.cqlint.extraction.framework;
