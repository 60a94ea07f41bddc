/** Statements in annotations. */
package io.cqlint.extraction.framework.annotation;
