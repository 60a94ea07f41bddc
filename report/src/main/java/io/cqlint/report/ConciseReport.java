package io.cqlint.report;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.result.Report;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** One line for each finding, in file order, in the form that editors know from compilers. */
public record ConciseReport(Report report, Detail detail, boolean colour) implements AtomicFile.Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        for (Finding finding : report.findings()) {
            if (detail.includes(finding.level())) {
                Location at = finding.location();
                text.append(Printable.line(at.file().path()) + ":" + at.line() + ":" + at.column() + ": ")
                        .append(Style.of(finding.level()).paint(finding.level().id(), colour))
                        .append(": " + Printable.line(finding.message()) + " ["
                                + finding.rule().id() + "]\n");
            }
        }
        text.flush();
    }
}
