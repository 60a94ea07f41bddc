package io.cqlint.ide.feature;

import io.cqlint.analysis.source.Script;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.project.Document;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Look-ups in documents that parse nothing. */
public final class Documents {
    private Documents() {}

    /** Those whose CQL has the name as a word, in any case. */
    public static List<Document> mentioning(Engine engine, String name) {
        return engine.project().documents().stream()
                .filter(document -> document.scripts().stream().anyMatch(script -> mentions(script.text(), name)))
                .toList();
    }

    /** The script that holds an offset of the file, where its text stands there as it is. */
    public static @Nullable Script scriptAt(Document document, int offset) {
        return document.scripts().stream()
                .filter(script -> script.map().offsetOf(document.file(), offset) >= 0)
                .findFirst()
                .orElse(null);
    }

    private static boolean mentions(String text, String name) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        String wanted = name.toLowerCase(Locale.ROOT);
        for (int at = lowerCase.indexOf(wanted);
                at >= 0 && at < lowerCase.length();
                at = lowerCase.indexOf(wanted, at + 1)) {
            int end = at + wanted.length();
            if (end == lowerCase.length() || !Character.isJavaIdentifierPart(lowerCase.charAt(end))) {
                return true;
            }
        }
        return false;
    }
}
