package io.cqlint.audit;

import io.cqlint.analysis.text.Prose;
import io.cqlint.report.FindingFrame;
import io.cqlint.report.Printable;
import io.cqlint.report.Style;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.files.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** The audit for a terminal. */
public record AuditText(Audit audit, boolean colour) implements AtomicFile.Content {
    private static final int LABEL_WIDTH = 11;

    @Override
    public void writeTo(OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        out.write(Style.BOLD.paint("Audit of " + Printable.line(audit.subject()), colour) + " ("
                + Printable.line(audit.circumstances()) + ")\n\n");
        for (TableAudit table : audit.tables()) {
            heading(out, table.name(), table.tally());
            field(out, "defined at", table.table().definedAt().toString());
            for (Map.Entry<String, String> fact : table.facts(audit.byteLimit()).entrySet()) {
                field(out, fact.getKey(), fact.getValue());
            }
            queries(out, table.queries());
            out.write('\n');
            findings(out, table.findings());
        }
        if (!audit.otherFindings().isEmpty()) {
            heading(out, "Outside the tables", LevelCounts.of(audit.otherFindings()));
            out.write('\n');
            findings(out, audit.otherFindings());
        }
        out.write(summary(audit));
        out.flush();
    }

    static String summary(Audit audit) {
        StringBuilder text =
                new StringBuilder("Audited " + Prose.count(audit.tables().size(), "table") + " and "
                        + Prose.number(audit.queries()) + (audit.queries() == 1 ? " query: " : " queries: ")
                        + LevelCounts.of(audit.report().findings()).words() + ".");
        audit.caveats().forEach(caveat -> text.append(' ').append(Printable.line(caveat)));
        return text.append('\n').toString();
    }

    private void heading(Writer out, String title, LevelCounts tally) throws IOException {
        String counts = tally.levels().isEmpty()
                ? tally.words()
                : Style.of(tally.levels().get(0)).paint(tally.words(), colour);
        out.write(Style.BOLD.paint("== " + Printable.line(title), colour) + ": " + counts + "\n");
    }

    private void queries(Writer out, QueryTally queries) throws IOException {
        String label = "queries";
        for (QueryUse use : queries.uses()) {
            field(
                    out,
                    label,
                    "[" + use.path() + "] " + use.text() + "  ("
                            + (use.count() > 1 ? Prose.number(use.count()) + " times, first at " : "") + use.first()
                            + ")");
            label = "";
        }
        if (queries.unlisted() > 0) {
            field(out, label, "and " + Prose.count(queries.unlisted(), "other statement"));
        }
    }

    private void field(Writer out, String label, String value) throws IOException {
        out.write("   " + Style.FRAME.paint(label, colour) + " ".repeat(LABEL_WIDTH + 1 - label.length())
                + Printable.line(value) + "\n");
    }

    private void findings(Writer out, List<Finding> findings) throws IOException {
        StringBuilder text = new StringBuilder();
        FindingFrame frame = new FindingFrame(text, colour);
        for (Finding finding : findings) {
            frame.draw(finding);
            out.append(text);
            text.setLength(0);
        }
    }
}
