/** Types, fields, methods and annotations, in one form for all languages. */
package io.cqlint.extraction.code.model;
