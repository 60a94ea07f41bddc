package io.cqlint.workspace.config;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.rules.RuleSettings;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a run is told by flags and configuration.
 *
 * @param keyspace for names without one; {@link Schema#UNNAMED} if it is not known
 * @param live the schema was read from a running cluster
 * @param former the server that the project is moving from; only the verdicts that the move changes are then reported
 * @param inference if the target was inferred, the line that tells the user so
 */
public record Settings(
        Target target,
        String keyspace,
        RuleSettings rules,
        Configuration configuration,
        boolean live,
        @Nullable Target former,
        @Nullable String inference) {

    public Settings(Target target, String keyspace, RuleSettings rules, Configuration configuration, boolean live) {
        this(target, keyspace, rules, configuration, live, null, null);
    }

    public Settings(Target target, String keyspace, RuleSettings rules, Configuration configuration) {
        this(target, keyspace, rules, configuration, false);
    }

    public Settings(Target target, String keyspace, RuleSettings rules) {
        this(target, keyspace, rules, Configuration.NONE);
    }

    /**
     * The settings for a file or folder: its nearest {@code cqlint.toml}, if any, under the overrides.
     *
     * @param workingDirectory absolute; the other paths may be relative to it
     * @throws UserError if the configuration cannot be read or has a mistake
     */
    public static Settings load(
            Path workingDirectory, Path path, Overrides overrides, FileSnapshot files, LocalDate today) {
        Settings settings = configured(workingDirectory, path, overrides, files, today);
        Path yaml = overrides.cassandraYaml();
        return yaml == null
                ? settings
                : settings.with(ClusterFacts.NONE.with(
                        CassandraYaml.read(workingDirectory.resolve(yaml).normalize(), yaml.toString(), files)));
    }

    public Settings with(ClusterFacts cluster) {
        return new Settings(target, keyspace, rules.with(cluster), configuration, live, former, inference);
    }

    public Settings inferring(Target inferred, String explanation) {
        return new Settings(inferred, keyspace, rules.suspecting(null), configuration, live, former, explanation);
    }

    public Settings suspecting(@Nullable Target vendor) {
        return new Settings(target, keyspace, rules.suspecting(vendor), configuration, live, former, inference);
    }

    public @Nullable Target suspected() {
        return rules.suspected();
    }

    public Settings moving(@Nullable Target from, Target to) {
        return new Settings(to, keyspace, rules.suspecting(null), configuration, live, from, inference);
    }

    private static Settings configured(
            Path workingDirectory, Path path, Overrides overrides, FileSnapshot files, LocalDate today) {
        Path subject = workingDirectory.resolve(path).normalize();
        Path file = overrides.configFile() == null
                ? Configuration.find(subject, files)
                : workingDirectory.resolve(overrides.configFile()).normalize();
        if (file == null) {
            return new Settings(Target.DEFAULT, Schema.UNNAMED, RuleCatalog.defaultSettings(today))
                    .overriddenBy(overrides);
        }
        String name = Folders.relative(workingDirectory, file);
        // A file kept elsewhere, such as ci/cqlint.toml, describes the folder that cqlint is run in.
        Path folder = subject.startsWith(Folders.parent(file)) ? Folders.parent(file) : workingDirectory;
        try {
            return ConfigurationReader.read(new SourceFile(name, files.read(file)), folder, files, today)
                    .overriddenBy(overrides);
        } catch (IOException e) {
            throw UserError.of("read", name, e);
        }
    }

    private Settings overriddenBy(Overrides overrides) {
        Set<String> enabled = new HashSet<>(overrides.select() == null ? rules.enabled() : overrides.select());
        enabled.removeAll(overrides.ignore());
        return new Settings(
                overrides.target() == null ? target : overrides.target(),
                overrides.keyspace() == null ? keyspace : Cql.storedName(overrides.keyspace()),
                (overrides.target() == null ? rules : rules.withTargetStated()).enabling(enabled),
                configuration);
    }
}
