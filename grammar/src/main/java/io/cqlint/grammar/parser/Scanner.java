package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.WORD;

import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNSimulator;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;

/** Reads tokens and comments from a text, one at a time. */
final class Scanner {
    private final String text;
    private final int limit;
    private final AsciiStream stream;
    private final CqlLexer lexer;
    private final DFA automaton;
    private int position;
    private int matchEnd;

    Scanner(String text, int start, int limit) {
        this.text = text;
        this.position = start;
        this.limit = limit;
        this.stream = new AsciiStream(text);
        this.lexer = new CqlLexer(stream);
        this.automaton = lexer.getInterpreter().getDFA(Lexer.DEFAULT_MODE);
    }

    int position() {
        return position;
    }

    void seek(int position) {
        this.position = position;
    }

    Lexeme next() {
        while (position < limit) {
            int start = position;
            if (text.charAt(start) == ' ') {
                position++;
                continue;
            }
            int type = match(start);
            position = matchEnd;
            if (type == WORD) {
                WordTable.Word word = WordTable.find(text, start, position);
                return new Lexeme(word.type(), start, position, word.folded());
            } else if (type == CqlLexer.NUMBER_AND_RANGE) {
                position -= 2;
                return new Lexeme(
                        text.charAt(position - 1) == '.' ? CqlLexer.FLOAT : CqlLexer.INTEGER, start, position, "");
            } else if (type != CqlLexer.WHITESPACE) {
                return new Lexeme(type, start, position, "");
            }
        }
        return new Lexeme(Token.EOF, limit, limit, "");
    }

    /**
     * Follows the transitions that ANTLR has cached, which skips its per-character bookkeeping of lines and
     * actions, and hands over to ANTLR at the first one that it has not computed yet.
     */
    @SuppressWarnings("ReferenceEquality") // ANTLR marks a dead end with one shared state
    private int match(int start) {
        DFAState state = automaton.s0;
        int type = 0;
        int end = start;
        for (int i = start; state != null && i < text.length(); i++) {
            DFAState[] edges = state.edges;
            state = edges == null ? null : edges[AsciiStream.standIn(text.charAt(i))];
            if (state == ATNSimulator.ERROR) {
                matchEnd = end;
                return type;
            }
            if (state != null && state.isAcceptState) {
                type = state.prediction;
                end = i + 1;
            }
        }
        stream.seek(start);
        type = lexer.getInterpreter().match(stream, Lexer.DEFAULT_MODE);
        matchEnd = stream.index();
        return type;
    }
}
