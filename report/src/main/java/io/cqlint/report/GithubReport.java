package io.cqlint.report;

import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.result.FindingIdentity;
import io.cqlint.workspace.result.Report;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Workflow commands, which GitHub Actions shows as annotations. */
public record GithubReport(Report report, Path workingDirectory) implements AtomicFile.Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        for (Finding finding : report.findings()) {
            Location at = finding.location();
            text.append("::")
                    .append(
                            finding.level() == Level.NOTE
                                    ? "notice"
                                    : finding.level().id())
                    .append(" file=")
                    .append(property(path(at)))
                    .append(",line=" + at.line() + ",endLine=" + at.endLine());
            if (at.line() == at.endLine()) {
                text.append(",col=" + at.column() + ",endColumn=" + at.endColumn());
            }
            text.append(",title=")
                    .append(property("cqlint (" + finding.rule().id() + ")"))
                    .append("::")
                    .append(data(Printable.line(finding.message())));
            for (Label label : finding.labels()) {
                text.append(data("\n"
                        + Printable.line(
                                path(label.location()) + ":" + label.location().line() + ": " + label.text())));
            }
            text.append(finding.help() == null ? "" : data("\nhelp: " + Printable.line(finding.help())))
                    .append('\n');
        }
        text.flush();
    }

    private String path(Location at) {
        return FindingIdentity.path(report, workingDirectory, at.file());
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return Printable.line(data(text)).replace(":", "%3A").replace(",", "%2C");
    }
}
