package io.cqlint.cli.report;

import com.contrastsecurity.sarif.ArtifactLocation;
import com.contrastsecurity.sarif.Message;
import com.contrastsecurity.sarif.PhysicalLocation;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.Region;
import com.contrastsecurity.sarif.Result;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Turns findings into SARIF results. */
final class SarifResults {
    private final Path root;
    private final Path workingDirectory;

    SarifResults(Path root, Path workingDirectory) {
        this.root = root;
        this.workingDirectory = workingDirectory;
    }

    Result of(Finding finding) {
        StringBuilder text = new StringBuilder(escape(finding.message())).append('.');
        if (finding.help() != null) {
            text.append(" Help: ")
                    .append(escape(finding.help()))
                    .append(finding.help().endsWith("?") ? "" : ".");
        }
        Set<com.contrastsecurity.sarif.Location> related = new LinkedHashSet<>();
        for (Label label : finding.labels()) {
            related.add(location(label.location())
                    .withId(related.size() + 1)
                    .withMessage(new Message().withText(escape(label.text()))));
            // GitHub shows a related location only if the message links to it.
            text.append(" See [")
                    .append(escape(label.text()))
                    .append("](")
                    .append(related.size())
                    .append(").");
        }
        Result result = new Result()
                .withRuleId(finding.rule().id())
                .withLevel(Result.Level.fromValue(finding.level().id()))
                .withMessage(new Message().withText(text.toString()))
                .withLocations(List.of(location(finding.location())))
                .withRelatedLocations(related.isEmpty() ? null : related);
        if (finding.serverRejects()) {
            PropertyBag properties = new PropertyBag();
            properties.setAdditionalProperty("serverRejects", true);
            result.setProperties(properties);
        }
        return result;
    }

    private com.contrastsecurity.sarif.Location location(Location at) {
        Region region = new Region()
                .withStartLine(at.line())
                .withStartColumn(at.column())
                .withEndLine(at.endLine())
                .withEndColumn(at.endColumn());
        return new com.contrastsecurity.sarif.Location()
                .withPhysicalLocation(new PhysicalLocation()
                        .withArtifactLocation(new ArtifactLocation().withUri(uri(at.file())))
                        .withRegion(region));
    }

    private String uri(SourceFile file) {
        StringJoiner uri = new StringJoiner("/");
        for (Path segment :
                root.relativize(workingDirectory.resolve(file.path()).normalize())) {
            uri.add(java.net.URLEncoder.encode(segment.toString(), StandardCharsets.UTF_8)
                    .replace("+", "%20"));
        }
        return uri.toString();
    }

    /** Brackets would make a link, and braces a placeholder. */
    private static String escape(String text) {
        return text.replace("\\", "\\\\")
                .replace("[", "\\[")
                .replace("]", "\\]")
                .replace("{", "{{")
                .replace("}", "}}");
    }
}
