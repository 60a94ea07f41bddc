package io.cqlint.grammar.tree;

import java.util.List;

/**
 * One statement of a script, with what surrounds it.
 *
 * @param span from its first token through its semicolon
 * @param errors at most one for an {@link Statement.Unread} tree, besides mistakes that leave the tree whole, such as {@code #} comments
 * @param incomplete clauses or list items may be missing from the tree, so nothing follows from their absence
 * @param comments those above it, inside it, and after it on its last line
 */
public record ParsedStatement(
        Statement tree,
        Span span,
        List<SyntaxError> errors,
        boolean incomplete,
        List<Construct.Usage> constructs,
        List<Span> comments) {}
