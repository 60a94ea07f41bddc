package io.cqlint.ide.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/**
 * What a hover shows. Names come from users' files, so nothing in a card is ever read as markup.
 *
 * @param code CQL, or empty
 * @param paragraphs plain English, with names in backticks as in findings
 */
record Card(String code, List<String> paragraphs) {
    private static final Pattern MARKUP = Pattern.compile("[\\\\*_\\[\\]<>&#|~$@]|:(?=/)|(?i)(?<=www)\\.");

    MarkupContent render(boolean markdown) {
        List<String> parts = new ArrayList<>();
        if (!code.isEmpty()) {
            parts.add(markdown ? fenced(code) : code);
        }
        paragraphs.forEach(paragraph -> parts.add(markdown ? escaped(paragraph) : paragraph));
        return new MarkupContent(markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, String.join("\n\n", parts));
    }

    private static String fenced(String code) {
        int longestRun = Pattern.compile("`+")
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longestRun + 1));
        return fence + "cql\n" + code + "\n" + fence;
    }

    /** Each piece between backticks becomes a code span, and the rest is escaped. That holds even if a name has backticks. */
    private static String escaped(String paragraph) {
        String[] pieces = paragraph.replaceAll("\\R", " ").split("`", -1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces.length; i++) {
            boolean name = i % 2 == 1 && !pieces[i].isEmpty();
            text.append(name ? "`" + pieces[i] + "`" : MARKUP.matcher(pieces[i]).replaceAll("\\\\$0"));
        }
        return text.toString();
    }
}
