package io.cqlint.conformance.benchmark;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the benchmark's folders that hold source code or a git history. */
record GeneratedApplications(GeneratedProjects projects, long seed) {
    private static final int CALLS_PER_FILE = 10;

    /** Java classes that bind values to their queries. */
    Path driverCalls(int files) {
        return withStores("calls-" + files, files);
    }

    /** One class that runs queries, among many that have nothing to do with Cassandra. */
    Path monorepo(int files) {
        String name = "monorepo-" + files;
        Random random = new Random(seed);
        for (int i = 1; i < files; i++) {
            String fields = IntStream.range(0, 20)
                    .mapToObj(n -> Model.word(random) + n)
                    .map(field -> "  private String %1$s;\n  String %1$s() { return %1$s; }\n".formatted(field))
                    .collect(Collectors.joining());
            projects.write(
                    name,
                    "service" + i / 500 + "/src/part" + i / 20 + "/Thing" + i + ".java",
                    "class Thing" + i + " {\n" + fields + "}\n");
        }
        Path project = withStores(name, 1);
        git(project, "init");
        return project;
    }

    private Path withStores(String name, int files) {
        Workload workload = new Workload(seed, 100, false);
        for (int i = 0; i < files; i++) {
            StringBuilder store = new StringBuilder("import com.datastax.oss.driver.api.core.CqlSession;\n\nclass Store"
                    + i + " {\n  CqlSession session;\n");
            for (int n = 0; n < CALLS_PER_FILE; n++) {
                String statement = workload.statement();
                int markers = (int) statement.chars().filter(c -> c == '?').count();
                store.append(
                        "\n  void run%d(Object value) {\n    session.execute(session.prepare(\"%s\").bind(%s));\n  }\n"
                                .formatted(n, statement, String.join(", ", Collections.nCopies(markers, "value"))));
            }
            projects.write(name, "src/Store" + i + ".java", store + "}\n");
        }
        return projects.write(name, "schema.cql", workload.schema());
    }

    /** Spring Data entities, which are the only schema, each with a repository and a query in a file of CQL. */
    Path entities(int count) {
        String name = "entities-" + count;
        Random random = new Random(seed);
        StringBuilder queries = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String key = Model.word(random) + "id";
            projects.write(name, "src/Item" + i + ".java", """
                    import org.springframework.data.cassandra.core.mapping.*;

                    @Table
                    class Item%d {
                      @PrimaryKey private java.util.UUID %s;
                      private String title;
                      private java.time.Instant changed;
                      private java.util.Set<String> tags;
                    }
                    """.formatted(i, key));
            projects.write(name, "src/Items" + i + ".java", """
                    import org.springframework.data.cassandra.repository.*;

                    interface Items%1$d extends CassandraRepository<Item%1$d, java.util.UUID> {
                      Item%1$d findByTitle(String title);
                    }
                    """.formatted(i));
            queries.append("SELECT title FROM item%d WHERE %s = ?;\n".formatted(i, key));
        }
        return projects.write(name, "queries.cql", queries.toString());
    }

    /** A committed chain, and a new migration that drops a column which queries use. */
    Path pullRequest(int migrations) {
        Path project = projects.migrations(migrations, "pull-request-" + migrations);
        git(project, "init");
        git(project, "add", ".");
        git(project, "-c", "user.name=cqlint", "-c", "user.email=cqlint@example.invalid", "commit", "-m", "Base");
        Model table = new Workload(seed, 1, false).tables().get(0);
        return projects.write(
                "pull-request-" + migrations,
                "db/V" + (migrations + 1) + "__drop.cql",
                "ALTER TABLE " + table.name() + " DROP "
                        + table.regular().get(0).name() + ";\n");
    }

    private static void git(Path project, String... arguments) {
        new Job(project, Stream.concat(Stream.of("git"), Stream.of(arguments)).toArray(String[]::new)).run();
    }
}
