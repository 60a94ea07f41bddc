package io.cqlint.conformance.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the folders that the benchmark lints. */
final class GeneratedProjects {
    private static final int STATEMENTS_PER_FILE = 1000;

    private final Path root;
    private final long seed;

    GeneratedProjects(Path root, long seed) {
        this.root = root;
        this.seed = seed;
    }

    /** One table for each thousand statements, and at least five, in a schema file beside the query files. */
    Path statements(int count, boolean sql) {
        return withQueries(
                "statements-" + count + (sql ? "-sql" : ""),
                Math.max(5, count / 1000),
                count,
                STATEMENTS_PER_FILE,
                sql);
    }

    Path oneFile(int count) {
        Workload workload = new Workload(seed, count / 1000, false);
        return write(
                "one-file-" + count,
                "all.cql",
                workload.schema()
                        + workload.statements(count - workload.tables().size()));
    }

    Path tables(int count) {
        return withQueries("tables-" + count, count, 2 * count, STATEMENTS_PER_FILE, false);
    }

    Path editor() {
        return withQueries("editor", 1000, 11_000, 100, false);
    }

    private Path withQueries(String name, int tables, int total, int perFile, boolean sql) {
        Workload workload = new Workload(seed, tables, sql);
        String extension = sql ? ".sql" : ".cql";
        for (int done = tables; done < total; done += perFile) {
            write(name, "queries/q" + done + extension, workload.statements(Math.min(perFile, total - done)));
        }
        return write(name, "schema" + extension, workload.schema());
    }

    /** A chain that creates a table in every tenth step and adds a column in the others. */
    Path migrations(int count) {
        Workload workload = new Workload(seed, count / 10, false);
        Random random = new Random(seed);
        for (int i = 0; i < count; i++) {
            String step = i % 10 == 0
                    ? workload.tables().get(i / 10).create(false)
                    : "ALTER TABLE "
                            + workload.tables().get(random.nextInt(i / 10 + 1)).name() + " ADD added_" + i + " text;\n";
            write("migrations-" + count, "db/V" + (i + 1) + "__step.cql", step);
        }
        return write("migrations-" + count, "queries.cql", workload.statements(count));
    }

    Path errors(int count) {
        Workload workload = new Workload(seed, 100, false);
        return write(
                "errors-" + count,
                "all.cql",
                workload.schema()
                        + Stream.generate(() -> workload.faulty() + ";\n")
                                .limit(count)
                                .collect(Collectors.joining()));
    }

    Path inValues(int count) {
        String values = new Random(seed).ints(count).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        return write(
                "in-" + count,
                "all.cql",
                "CREATE TABLE t (k int PRIMARY KEY);\nSELECT * FROM t WHERE k IN (" + values + ");\n");
    }

    /** Java classes with ten queries each. */
    Path sourceFiles(int count) {
        Workload workload = new Workload(seed, 100, false);
        for (int i = 0; i < count; i++) {
            String methods = IntStream.range(0, 10)
                    .mapToObj(n ->
                            "  void run" + n + "() {\n    session.execute(\"" + workload.statement() + "\");\n  }\n")
                    .collect(Collectors.joining("\n"));
            write(
                    "source-" + count,
                    "src/Store" + i + ".java",
                    "import com.datastax.oss.driver.api.core.CqlSession;\n\nclass Store" + i
                            + " {\n  CqlSession session;\n\n" + methods + "}\n");
        }
        return write("source-" + count, "schema.cql", workload.schema());
    }

    /** Files that each have something for {@code --fix} to do. */
    Path fixable(int files) {
        Workload workload = new Workload(seed, 100, false);
        for (int i = 0; i < files; i++) {
            write("fixable-" + files, "queries/q" + i + ".cql", "# pasted\n" + workload.statements(100));
        }
        return write("fixable-" + files, "schema.cql", workload.schema());
    }

    /** A query that the first table of {@link #tables} cannot serve. */
    String unservedQuery() {
        Model table = new Workload(seed, 1, false).tables().get(0);
        return "SELECT * FROM " + table.name() + " WHERE "
                + table.regular().get(0).name() + " = ?";
    }

    /** Returns the project's folder. */
    private Path write(String project, String file, String text) {
        try {
            Path path = root.resolve(project).resolve(file);
            Files.createDirectories(path.getParent());
            Files.writeString(path, text);
            return root.resolve(project);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
