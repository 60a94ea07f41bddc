package io.cqlint.report;

import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;

/** Draws one finding with the source lines that it points at. */
public final class FindingFrame {
    /** A longer line is cut to this many characters around the marked ones. */
    private static final int MAX_SHOWN = 160;

    private static final int LEAD_IN = 60;

    private final StringBuilder out;
    private final boolean colour;
    private String margin = "";

    public FindingFrame(StringBuilder out, boolean colour) {
        this.out = out;
        this.colour = colour;
    }

    public void draw(Finding finding) {
        int widestLine = finding.location().line();
        for (Label label : finding.labels()) {
            widestLine = Math.max(widestLine, label.location().line());
        }
        margin = " ".repeat(Math.max(2, Integer.toString(widestLine).length()));
        Style style = Style.of(finding.level());
        out.append(style.paint(finding.level().id() + "[" + finding.rule().id() + "]", colour))
                .append(": ")
                .append(Style.BOLD.paint(Printable.line(finding.message()), colour))
                .append('\n');
        excerpt("-->", finding.location(), "^", style, "");
        for (Label label : finding.labels()) {
            excerpt(":::", label.location(), "-", Style.FRAME, " " + Printable.line(label.text()));
        }
        if (finding.help() != null) {
            out.append(margin)
                    .append(Style.FRAME.paint(" = ", colour))
                    .append("help: ")
                    .append(Printable.line(finding.help()))
                    .append('\n');
        }
        out.append('\n');
    }

    private void excerpt(String arrow, Location at, String mark, Style style, String caption) {
        SourceFile file = at.file();
        int line = at.line();
        int lineStart = file.lineStart(line);
        int lineEnd = file.lineEnd(line);
        int start = lineEnd - lineStart <= MAX_SHOWN
                ? lineStart
                : characterStart(file.text(), Math.max(lineStart, at.start() - LEAD_IN));
        int end = lineEnd - start <= MAX_SHOWN ? lineEnd : characterStart(file.text(), start + MAX_SHOWN);
        String shown = Printable.line(file.excerpt(start, end));
        String cut = start > lineStart ? "…" : "";
        int markStart = Math.min(at.start(), end) - start;
        int markEnd = Math.min(at.end(), end) - start;
        String number = Integer.toString(line);
        String bar = Style.FRAME.paint(" |", colour);
        out.append(margin)
                .append(Style.FRAME.paint(arrow, colour))
                .append(' ')
                .append(Printable.line(file.path()))
                .append(':')
                .append(number)
                .append(':')
                .append(at.start() - lineStart + 1)
                .append('\n');
        out.append(margin).append(bar).append('\n');
        out.append(margin, number.length(), margin.length())
                .append(Style.FRAME.paint(number, colour))
                .append(bar)
                .append(' ')
                .append(cut)
                .append(shown)
                .append(end < lineEnd ? "…\n" : "\n");
        out.append(margin)
                .append(bar)
                .append(" ".repeat(1 + cut.length() + Printable.width(shown, 0, markStart)))
                .append(style.paint(
                        mark.repeat(Math.max(1, Printable.width(shown, markStart, markEnd))) + caption, colour))
                .append('\n');
    }

    private static int characterStart(String text, int offset) {
        return offset > 0
                        && offset < text.length()
                        && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset))
                ? offset - 1
                : offset;
    }
}
