package io.cqlint.audit.html;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;

/** The line of a file that a location is in, with the place marked. */
final class Excerpt {
    /** How much of a line is shown on each side of the marked text, and how much of that text. */
    private static final int CONTEXT = 100;

    private Excerpt() {}

    static void write(Location at, Html html) {
        SourceFile file = at.file();
        int lineStart = file.lineStart(at.line());
        int lineEnd = file.lineEnd(at.line());
        int markStart = Math.min(at.start(), lineEnd);
        int markEnd = Math.min(Math.min(at.end(), lineEnd), markStart + CONTEXT);
        int start = Math.max(lineStart, markStart - CONTEXT);
        int end = Math.min(lineEnd, markEnd + CONTEXT);
        String text = file.excerpt(start, end);
        html.open("pre")
                .text((start > lineStart ? "…" : "")
                        + text.substring(0, markStart - start).stripLeading());
        html.element("mark", text.substring(markStart - start, markEnd - start));
        html.text(text.substring(markEnd - start) + (end < lineEnd ? "…" : "")).close();
    }
}
