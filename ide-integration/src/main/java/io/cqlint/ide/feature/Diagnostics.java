package io.cqlint.ide.feature;

import io.cqlint.analysis.source.Label;
import io.cqlint.ide.text.Ranges;
import io.cqlint.rules.Finding;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;

/** Findings in the protocol's form. */
public final class Diagnostics {
    private Diagnostics() {}

    public static Diagnostic of(Finding finding, Links links) {
        DiagnosticSeverity severity = switch (finding.level()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case NOTE -> DiagnosticSeverity.Information;
        };
        String message = finding.message() + (finding.help() == null ? "" : "\nhelp: " + finding.help());
        Diagnostic diagnostic = new Diagnostic(
                Ranges.of(finding.location()),
                message,
                severity,
                "cqlint",
                finding.rule().id());
        List<DiagnosticRelatedInformation> related = new ArrayList<>();
        for (Label label : finding.labels()) {
            Location link = links.to(label.location());
            if (link != null) {
                related.add(new DiagnosticRelatedInformation(link, label.text()));
            }
        }
        diagnostic.setRelatedInformation(related);
        return diagnostic;
    }
}
