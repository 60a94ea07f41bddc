package io.cqlint.report;

import com.contrastsecurity.sarif.ArtifactChange;
import com.contrastsecurity.sarif.ArtifactContent;
import com.contrastsecurity.sarif.ArtifactLocation;
import com.contrastsecurity.sarif.Message;
import com.contrastsecurity.sarif.PartialFingerprints;
import com.contrastsecurity.sarif.PhysicalLocation;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.Region;
import com.contrastsecurity.sarif.Replacement;
import com.contrastsecurity.sarif.Result;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Fix;
import io.cqlint.workspace.result.FindingIdentity;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Turns findings into SARIF results. */
final class SarifResults {
    private final Path root;
    private final Path workingDirectory;

    SarifResults(Path root, Path workingDirectory) {
        this.root = root;
        this.workingDirectory = workingDirectory;
    }

    Result of(Finding finding, FindingIdentity identity) {
        String help = finding.help();
        StringBuilder text = new StringBuilder(
                SarifText.plain(sentence(finding.message()) + (help == null ? "" : " Help: " + sentence(help))));
        Set<com.contrastsecurity.sarif.Location> related = new LinkedHashSet<>();
        for (Label label : finding.labels()) {
            related.add(
                    location(label.location()).withId(related.size() + 1).withMessage(SarifText.message(label.text())));
            // GitHub shows a related location only if the message links to it.
            text.append(" See ")
                    .append(SarifText.link(label.text(), related.size()))
                    .append('.');
        }
        // Not under primaryLocationLineHash: GitHub's upload action computes that one, and warns if it differs.
        PartialFingerprints fingerprints = new PartialFingerprints();
        fingerprints.setAdditionalProperty("cqlint/v1", identity.fingerprint());
        return new Result()
                .withPartialFingerprints(fingerprints)
                .withRuleId(finding.rule().id())
                .withLevel(Result.Level.fromValue(finding.level().id()))
                .withMessage(new Message().withText(text.toString()))
                .withLocations(List.of(location(finding.location())))
                .withRelatedLocations(related.isEmpty() ? null : related)
                .withFixes(finding.fix() == null ? null : fixes(finding.fix()))
                .withProperties(finding.serverRejects() ? property("serverRejects", true) : null);
    }

    com.contrastsecurity.sarif.Location location(Location at) {
        return new com.contrastsecurity.sarif.Location()
                .withPhysicalLocation(new PhysicalLocation()
                        .withArtifactLocation(artifact(at.file()))
                        .withRegion(region(at)));
    }

    /** Null for a fix that would repeat a password. */
    private @Nullable Set<com.contrastsecurity.sarif.Fix> fixes(Fix fix) {
        Map<SourceFile, ArtifactChange> changes = new LinkedHashMap<>();
        for (Fix.Replacement replacement : fix.replacements()) {
            Location at = replacement.location();
            if (at.holdsSecret()) {
                return null;
            }
            changes.computeIfAbsent(
                            at.file(),
                            file -> new ArtifactChange()
                                    .withArtifactLocation(artifact(file))
                                    .withReplacements(new ArrayList<>()))
                    .getReplacements()
                    .add(new Replacement()
                            .withDeletedRegion(region(at))
                            .withInsertedContent(new ArtifactContent().withText(replacement.text())));
        }
        return Set.of(new com.contrastsecurity.sarif.Fix()
                .withDescription(SarifText.message(fix.title()))
                .withArtifactChanges(new LinkedHashSet<>(changes.values()))
                .withProperties(property("safe", fix.safe())));
    }

    private static String sentence(String text) {
        return text.endsWith("?") || text.endsWith(".") ? text : text + ".";
    }

    private static PropertyBag property(String name, boolean value) {
        PropertyBag properties = new PropertyBag();
        properties.setAdditionalProperty(name, value);
        return properties;
    }

    private static Region region(Location at) {
        return new Region()
                .withStartLine(at.line())
                .withStartColumn(at.column())
                .withEndLine(at.endLine())
                .withEndColumn(at.endColumn());
    }

    private ArtifactLocation artifact(SourceFile file) {
        Path path = workingDirectory.resolve(file.path()).normalize();
        if (!path.startsWith(root)) {
            return new ArtifactLocation().withUri(path.toUri().toASCIIString()); // SARIF does not allow `..`
        }
        StringJoiner uri = new StringJoiner("/");
        for (Path segment : root.relativize(path)) {
            uri.add(URLEncoder.encode(segment.toString(), StandardCharsets.UTF_8)
                    .replace("+", "%20"));
        }
        return new ArtifactLocation().withUri(uri.toString());
    }
}
