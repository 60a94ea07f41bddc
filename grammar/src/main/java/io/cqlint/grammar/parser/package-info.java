/** Turns CQL text into syntax trees and syntax errors. No ANTLR type leaves this package. */
package io.cqlint.grammar.parser;
