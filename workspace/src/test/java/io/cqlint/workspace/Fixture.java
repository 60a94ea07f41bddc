package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.target.Target;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleCatalog;
import io.cqlint.workspace.files.FileSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A project written as one text. {@code -- file: NAME} starts a file, {@code -- target: ID} sets the target, and text
 * before any file line is {@code test.cql}.
 */
public record Fixture(Map<String, String> files, Target target) {
    public static final LocalDate TODAY = LocalDate.of(2027, 1, 1);

    public static Fixture of(String text) {
        Map<String, String> files = new LinkedHashMap<>();
        Target target = Target.DEFAULT;
        String name = "test.cql";
        for (String line : text.lines().toList()) {
            if (line.startsWith("-- file: ")) {
                name = line.substring("-- file: ".length());
                continue;
            }
            if (line.startsWith("-- target: ")) {
                target = Objects.requireNonNull(Target.byId(line.substring("-- target: ".length())));
            }
            files.merge(name, line + "\n", String::concat);
        }
        return new Fixture(files, target);
    }

    /** Checks the project with every refusal rule and the given others. */
    public Report check(Path folder, Collection<String> rules) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        Set<String> enabled = new HashSet<>(rules);
        RuleCatalog.all().stream().filter(RefusalRule.class::isInstance).forEach(rule -> enabled.add(rule.id()));
        Settings settings = Settings.load(
                folder, folder, new Overrides(null, target, null, enabled, Set.of()), FileSnapshot.DISK, TODAY);
        Report report = Engine.build(Project.load(
                        new Request(folder, List.of(folder), List.of(), settings, FileSnapshot.DISK, () -> false)))
                .check();
        assertThat(report.problems()).isEmpty();
        return report;
    }
}
