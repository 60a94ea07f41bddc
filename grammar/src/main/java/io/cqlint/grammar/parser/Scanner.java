package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.WORD;

import org.antlr.v4.runtime.Token;

/** Reads tokens and comments from a text, one at a time, by the lexer grammar's table. */
final class Scanner {
    private static final char[] TABLE = LexerTable.load();

    private final String text;
    private final int limit;
    private int position;

    Scanner(String text, int start, int limit) {
        this.text = text;
        this.position = start;
        this.limit = limit;
    }

    int position() {
        return position;
    }

    void seek(int position) {
        this.position = position;
    }

    Lexeme next() {
        String text = this.text;
        int start = position;
        while (start < limit && isSpace(text.charAt(start))) {
            start++;
        }
        if (start >= limit) {
            return new Lexeme(Token.EOF, limit, limit, "");
        }
        int type = 0;
        int end = start;
        int hash = 0;
        int state = LexerTable.START;
        // The longest match wins. Every character is a token by itself, if only UNEXPECTED.
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            state = TABLE[state + LexerTable.standIn(c)];
            if (state == LexerTable.DEAD) {
                break;
            }
            int accepted = TABLE[state + LexerTable.ACCEPTED];
            hash = WordTable.hash(hash, c);
            if (accepted != 0) {
                type = accepted;
                end = at + 1;
            }
        }
        position = end;
        if (type == WORD) {
            WordTable.Word word = WordTable.find(text, start, end, hash);
            return new Lexeme(word.type(), start, end, word.folded());
        }
        if (type == CqlLexer.NUMBER_AND_RANGE) {
            position -= 2;
            type = text.charAt(position - 1) == '.' ? CqlLexer.FLOAT : CqlLexer.INTEGER;
        }
        return new Lexeme(type, start, position, "");
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t';
    }
}
