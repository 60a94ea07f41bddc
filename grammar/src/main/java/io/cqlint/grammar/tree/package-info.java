/** The syntax tree of a statement, as plain records. */
package io.cqlint.grammar.tree;
