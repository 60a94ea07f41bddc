package io.cqlint.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a script, with what surrounds it.
 *
 * @param span from its first token through its semicolon
 * @param errors at most one for an {@link Statement.Unread} tree, besides mistakes that leave the tree whole, such as {@code #} comments
 * @param incomplete clauses or list items may be missing from the tree, so nothing follows from their absence
 * @param comments those above it, inside it, and after it on its last line
 * @param variant for a statement that Cassandra 5.0 cannot parse, how a server with the syntax in its constructs reads it
 */
public record ParsedStatement(
        Statement tree,
        Span span,
        List<SyntaxError> errors,
        boolean incomplete,
        List<Construct.Usage> constructs,
        List<Span> comments,
        @Nullable ParsedStatement variant) {

    public ParsedStatement(
            Statement tree,
            Span span,
            List<SyntaxError> errors,
            boolean incomplete,
            List<Construct.Usage> constructs,
            List<Span> comments) {
        this(tree, span, errors, incomplete, constructs, comments, null);
    }
}
