package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Construct;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a statement that the grammar stopped in as another server would. That server's syntax is taken out, piece by piece,
 * and noted. Working on failures alone keeps such syntax out of the grammar, where every statement would pay for it.
 */
final class VariantReader {
    private static final int MAX_AMENDMENTS = 200;

    private VariantReader() {}

    /** Null unless syntax that cqlint knows of explains every token that does not fit. */
    static StatementReader.@Nullable Reading read(
            StatementReader reader, Tokens written, int stoppedAt, boolean openEnded) {
        List<Construct.Usage> usages = new ArrayList<>();
        Tokens tokens = written;
        int at = stoppedAt;
        for (int round = 0; round < MAX_AMENDMENTS; round++) {
            Amendment amendment = amendment(tokens, at);
            if (amendment == null) {
                return null;
            }
            usages.add(amendment.usage());
            if (amendment instanceof Amendment.Whole whole) {
                return new StatementReader.Reading(whole.tree(), null, false, usages, written.to());
            }
            if (amendment instanceof Amendment.Cut cut) {
                return noting(usages, reader.beginning(tokens, cut.end(), written.to()));
            }
            tokens = ((Amendment.Rewrite) amendment).tokens();
            try {
                return noting(usages, reader.build(tokens, openEnded, tokens.to()));
            } catch (Recognizer.Mismatch mismatch) {
                at = mismatch.index;
            }
        }
        return null;
    }

    private static @Nullable Amendment amendment(Tokens tokens, int at) {
        Amendment amendment = OtherStatements.at(tokens, at);
        if (amendment == null) {
            amendment = OtherDdl.at(tokens, at);
        }
        if (amendment == null) {
            amendment = OtherQueries.at(tokens, at);
        }
        return amendment != null ? amendment : keywordAsName(tokens, at);
    }

    private static @Nullable Amendment keywordAsName(Tokens tokens, int at) {
        Lexeme token = tokens.get(at);
        int type = token.type();
        return at > tokens.from()
                        && (type == CqlLexer.K_DESC || type == CqlLexer.K_DESCRIBE || type == CqlLexer.K_EXECUTE)
                ? new Amendment.Rewrite(
                        Amendment.usage(Construct.KEYWORD_AS_NAME, tokens, at, 1),
                        tokens.replacing(
                                at,
                                at + 1,
                                List.of(new Lexeme(CqlLexer.WORD, token.start(), token.end(), token.word()))))
                : null;
    }

    private static StatementReader.@Nullable Reading noting(
            List<Construct.Usage> usages, StatementReader.@Nullable Reading reading) {
        if (reading == null) {
            return null;
        }
        usages.addAll(reading.constructs());
        return new StatementReader.Reading(
                reading.tree(), reading.error(), reading.incomplete(), usages, reading.next());
    }
}
