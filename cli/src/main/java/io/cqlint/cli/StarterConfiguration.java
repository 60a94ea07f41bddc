package io.cqlint.cli;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.report.Printable;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.schema.ProjectSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/**
 * The {@code cqlint.toml} that {@code cqlint init} writes. The keyspace and the schemas that were found are comments, since
 * settings would go stale as the project changes.
 */
final class StarterConfiguration {
    private static final int MAX_LISTED = 5;

    private StarterConfiguration() {}

    /** @param baseline the name of the baseline to apply, if there is one */
    static String of(Engine engine, @Nullable String baseline) {
        Settings settings = engine.project().request().settings();
        return "# Settings for cqlint. All are optional; `cqlint check --verbose` shows what it infers without them.\n\n"
                + target(settings)
                + keyspace(engine, settings)
                + (baseline == null
                        ? ""
                        : "# Findings that are accepted for now. Renew it with `cqlint check --write-baseline "
                                + baseline + "`.\n" + setting("baseline", baseline) + "\n")
                + """
                # Paths that are not read, as in .gitignore.
                # exclude = ["old/"]

                """
                + schemas(engine.namedSchemas())
                + """
                # A rule's level: "error", "warning", "note" or "off". `cqlint rules` lists them.
                # [rules]
                # RULE = "off"
                """;
    }

    /** A default that is written down would count as the user's word, and let {@code --fix} drop other servers' options. */
    private static String target(Settings settings) {
        boolean judged = settings.target().has(Feature.JUDGED);
        boolean known = judged && (settings.rules().targetStated() || settings.inference() != null);
        return "# Your server. `cqlint check --help` lists the choices.\n"
                + (settings.inference() == null ? "" : "# cqlint said: " + Printable.line(settings.inference()) + "\n")
                + (known ? "" : "# ") + setting("target", (judged ? settings.target() : Target.DEFAULT).id()) + "\n";
    }

    private static String keyspace(Engine engine, Settings settings) {
        String comment = "# The keyspace of names that are written without one.\n";
        if (Schema.isNamed(settings.keyspace())) {
            return comment + setting("keyspace", Cql.quote(settings.keyspace())) + "\n";
        }
        Set<String> keyspaces = new HashSet<>();
        for (ProjectSchema schema : engine.namedSchemas()) {
            schema.schema().tables().all().forEach(table -> keyspaces.add(table.keyspace()));
        }
        keyspaces.removeIf(name -> !Schema.isNamed(name));
        return keyspaces.size() == 1
                ? comment + "# "
                        + setting("keyspace", Cql.quote(keyspaces.iterator().next())) + "\n"
                : "";
    }

    private static String schemas(List<ProjectSchema> inferred) {
        List<ProjectSchema> found = new ArrayList<>(inferred);
        found.removeIf(schema -> schema.schema().tables().all().isEmpty());
        found.sort(Comparator.comparingInt(
                schema -> -schema.schema().tables().all().size()));
        StringBuilder text = new StringBuilder(
                found.isEmpty()
                        ? "# No schema was found. If there is one, say where:\n"
                        : "# " + Prose.count(found.size(), "schema") + " found:\n");
        for (ProjectSchema schema : found.subList(0, Math.min(found.size(), MAX_LISTED))) {
            text.append("#   ").append(Printable.line(Inferences.of(schema))).append('\n');
        }
        if (found.size() > MAX_LISTED) {
            text.append("#   and ").append(found.size() - MAX_LISTED).append(" smaller\n");
        }
        List<String> paths = found.isEmpty() ? List.of("schema/") : patterns(found.get(0));
        return text + (found.isEmpty() ? "" : "# If that is wrong, declare each one:\n")
                + "# [schemas.main]\n# paths = ["
                + paths.stream().map(StarterConfiguration::quoted).collect(Collectors.joining(", ")) + "]\n\n";
    }

    /** Its files, or their folders if more are to come or there are many. */
    private static List<String> patterns(ProjectSchema schema) {
        boolean byFolder = schema.hasChain() || schema.documents().size() > MAX_LISTED;
        return schema.documents().stream()
                .map(document -> document.file().path())
                .map(path -> byFolder && path.contains("/") ? path.substring(0, path.lastIndexOf('/') + 1) : path)
                .distinct()
                .toList();
    }

    private static String setting(String key, String value) {
        return key + " = " + quoted(value) + "\n";
    }

    private static String quoted(String value) {
        return "\"" + Toml.tomlEscape(value) + "\"";
    }
}
