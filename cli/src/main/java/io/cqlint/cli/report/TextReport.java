package io.cqlint.cli.report;

import io.cqlint.analysis.Prose;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.files.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The report for people: a frame for each finding, then a summary. */
public record TextReport(Report report, boolean colour) implements AtomicFile.Content {
    private static final int FLUSH_AT = 1 << 15;

    @Override
    public void writeTo(OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder();
        FindingFrame frame = new FindingFrame(text, colour);
        for (Finding finding : report.findings()) {
            frame.draw(finding);
            if (text.length() > FLUSH_AT) {
                out.write(text.toString().getBytes(StandardCharsets.UTF_8));
                text.setLength(0);
            }
        }
        out.write(text.append(summary(report)).append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }

    public static String summary(Report report) {
        String skipped = report.skipped().isEmpty()
                ? ""
                : " " + Prose.count(report.skipped().size(), "statement") + " could not be checked.";
        if (report.checked() == 0 && report.findings().isEmpty()) {
            return "Nothing was checked" + (skipped.isEmpty() ? ": no CQL statement was found." : "." + skipped);
        }
        List<String> counts = new ArrayList<>();
        for (Level level : Level.values()) {
            int count = report.count(level);
            if (count > 0) {
                counts.add(Prose.count(count, level.id()));
            }
        }
        return "Checked " + Prose.count(report.checked(), "statement") + " in " + Prose.count(report.files(), "file")
                + ": " + (counts.isEmpty() ? "no findings" : String.join(", ", counts)) + "." + skipped;
    }
}
