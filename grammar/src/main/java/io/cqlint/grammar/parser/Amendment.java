package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Statement;
import java.util.List;

/** Syntax of another server that the grammar stopped at, and how to read the statement all the same. */
sealed interface Amendment {
    Construct.Usage usage();

    /** The statement means the same, as far as any check goes, with these tokens. */
    record Rewrite(Construct.Usage usage, Tokens tokens) implements Amendment {}

    /** Only the tokens before {@code end} can be read. */
    record Cut(Construct.Usage usage, int end) implements Amendment {}

    /** The grammar is of no use for this statement. */
    record Whole(Construct.Usage usage, Statement tree) implements Amendment {}

    /** @param at the first of the construct's tokens */
    static Construct.Usage usage(Construct construct, Tokens tokens, int at, int length) {
        int last = Math.min(at + length, tokens.to()) - 1;
        return new Construct.Usage(construct, Nodes.span(tokens.get(Math.min(at, last)), tokens.get(last)));
    }

    static Amendment dropping(Construct construct, Tokens tokens, int start, int stop) {
        return new Rewrite(usage(construct, tokens, start, stop - start), tokens.replacing(start, stop, List.of()));
    }

    static Amendment opaque(Construct construct, Tokens tokens, int at, int length) {
        return new Whole(usage(construct, tokens, at, length), Statement.Opaque.VENDOR);
    }
}
