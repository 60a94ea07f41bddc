package io.cqlint.conformance.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the folders that the benchmark lints. */
final class GeneratedProjects {
    private static final int STATEMENTS_PER_FILE = 1000;

    private static final int SHAPES = 300;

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
        return migrations(count, "migrations-" + count);
    }

    Path migrations(int count, String name) {
        Workload workload = new Workload(seed, count / 10, false);
        Random random = new Random(seed);
        for (int i = 0; i < count; i++) {
            String step = i % 10 == 0
                    ? workload.tables().get(i / 10).create(false)
                    : "ALTER TABLE "
                            + workload.tables().get(random.nextInt(i / 10 + 1)).name() + " ADD added_" + i + " text;\n";
            write(name, "db/V" + (i + 1) + "__step.cql", step);
        }
        return write(name, "queries.cql", workload.statements(count));
    }

    /** As in a dump of data: the same few statements, with ever new values. */
    Path fewShapes(int count, boolean sql) {
        String name = "shapes-" + count + (sql ? "-sql" : "");
        String extension = sql ? ".sql" : ".cql";
        Workload workload = new Workload(seed, SHAPES / Workload.ROW_SHAPES, sql);
        for (int done = 0; done < count; done += STATEMENTS_PER_FILE) {
            write(
                    name,
                    "queries/q" + done + extension,
                    Stream.generate(() -> workload.onWholeRow() + ";\n")
                            .limit(STATEMENTS_PER_FILE)
                            .collect(Collectors.joining()));
        }
        return write(name, "schema" + extension, workload.schema());
    }

    Path auditLog(int entries) {
        Workload workload = new Workload(seed, SHAPES / Workload.ROW_SHAPES, false);
        write(
                "log-" + entries,
                "audit.log",
                Stream.generate(() -> "LogMessage: user:app|timestamp:1|type:UPDATE|category:DML|ks:shop|operation:"
                                + workload.onWholeRow() + "\n")
                        .limit(entries)
                        .collect(Collectors.joining()));
        return write("log-" + entries, "schema.cql", "USE shop;\n" + workload.schema());
    }

    /** In the folders {@code old} and {@code new}. Every table gains a column. */
    Path twoSchemas(int tables) {
        String schema = new Workload(seed, tables, false).schema();
        write("diff-" + tables, "old/schema.cql", schema);
        return write(
                "diff-" + tables, "new/schema.cql", schema.replace("  PRIMARY KEY", "  added text,\n  PRIMARY KEY"));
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

    /** Files that each have something for {@code --fix} to do. */
    Path fixable(int files) {
        Workload workload = new Workload(seed, 100, false);
        for (int i = 0; i < files; i++) {
            write("fixable-" + files, "queries/q" + i + ".cql", "# pasted\n" + workload.statements(100));
        }
        return write("fixable-" + files, "schema.cql", workload.schema());
    }

    /** For each table, a query that it cannot serve, in {@code wanted.cql}. */
    Path unserved(int count) {
        Workload workload = new Workload(seed, count, false);
        write(
                "unserved-" + count,
                "wanted.cql",
                workload.tables().stream()
                        .map(table -> "SELECT * FROM " + table.name() + " WHERE "
                                + table.regular().get(0).name() + " = ?;\n")
                        .collect(Collectors.joining()));
        return write("unserved-" + count, "schema.cql", workload.schema());
    }

    /** Returns the project's folder. */
    Path write(String project, String file, String text) {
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
