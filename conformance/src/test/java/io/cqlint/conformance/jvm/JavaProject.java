package io.cqlint.conformance.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.result.Report;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.tools.ToolProvider;

/** Generated Java sources, as the compiler and cqlint each see them. */
final class JavaProject {
    private final Path sources;
    private final Path classes;
    private final List<String> files = new ArrayList<>();

    JavaProject(Path folder) throws IOException {
        sources = Files.createDirectories(folder.resolve("project"));
        classes = Files.createDirectories(folder.resolve("classes"));
    }

    void write(String name, String text) throws IOException {
        Path file = Files.writeString(sources.resolve(name), text);
        if (name.endsWith(".java")) {
            files.add(file.toString());
        }
    }

    ClassLoader compile(String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of(
                "-parameters", "-nowarn", "-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        arguments.addAll(files);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }

    /** The columns of each table, with their types and their places in the key, and its indexes. */
    Map<String, String> tables() {
        Map<String, String> tables = new TreeMap<>();
        for (Schema schema : engine().schemas()) {
            for (Table table : schema.tables().all()) {
                List<String> parts = new ArrayList<>();
                for (Column column : table.columns()) {
                    parts.add(
                            List.of(column.name(), column.type(), column.kind(), column.position(), column.descending())
                                    .toString());
                }
                Collections.sort(parts);
                tables.put(table.name(), parts + ", indexes: " + table.indexes().size());
            }
        }
        return tables;
    }

    /** The queries that cqlint says are sent, by the file and the line on which their method ends. */
    Map<String, String> statements() {
        Map<String, String> statements = new HashMap<>();
        for (Document document : engine().project().documents()) {
            for (Script script : document.scripts()) {
                if (script.host() != null && !script.text().startsWith("CREATE")) {
                    statements.put(place(script.host().expression()), script.text());
                }
            }
        }
        return statements;
    }

    /** The messages of the errors, by file and line. */
    Map<String, String> errors() {
        return findings(finding -> finding.level() == Level.ERROR);
    }

    /** Likewise for the warnings on a query that fails unless the driver's paging is switched off. */
    Map<String, String> pagingWarnings() {
        return findings(finding -> finding.message().contains("fails under the drivers' default paging"));
    }

    private Map<String, String> findings(Predicate<Finding> wanted) {
        Report report = Linter.in(sources).check();
        assertThat(report.problems()).isEmpty();
        Map<String, String> errors = new TreeMap<>();
        for (Finding finding : report.findings()) {
            if (wanted.test(finding)) {
                errors.put(place(finding.location()), finding.message());
            }
        }
        return errors;
    }

    private Engine engine() {
        return Linter.in(sources).open().engines().get(0);
    }

    private static String place(Location at) {
        return at.file().path() + ":" + at.line();
    }
}
