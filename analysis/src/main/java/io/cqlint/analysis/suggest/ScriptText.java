package io.cqlint.analysis.suggest;

import java.util.List;

/** Builds a script of statements and comments. */
final class ScriptText {
    private static final int WIDTH = 100;

    private final StringBuilder text = new StringBuilder();

    /** Starts a paragraph. */
    ScriptText comment(String prose) {
        if (!text.isEmpty()) {
            text.append('\n');
        }
        StringBuilder line = new StringBuilder();
        for (String word : prose.split(" ", -1)) {
            if (!line.isEmpty() && line.length() + word.length() >= WIDTH - 3) {
                commentLine(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        commentLine(line.toString());
        return this;
    }

    /** CQL that the reader may choose to run. */
    ScriptText commentedOut(List<String> lines) {
        for (String line : lines) {
            commentLine("  " + line);
        }
        return this;
    }

    ScriptText statement(String cql) {
        text.append(cql).append('\n');
        return this;
    }

    /** A quoted name may hold a line break, which would end the comment and turn the rest of the name into CQL. */
    private void commentLine(String line) {
        text.append("-- ").append(line.replace('\n', ' ').replace('\r', ' ')).append('\n');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
