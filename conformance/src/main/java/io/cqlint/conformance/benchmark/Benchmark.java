package io.cqlint.conformance.benchmark;

import io.cqlint.conformance.server.Installation;
import io.cqlint.conformance.server.ServerVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Times cqlint through its launcher beside its peers, and prints the tables of {@code docs/performance.md}. */
public final class Benchmark {
    private static final int QUICK_ROUNDS = 21;
    private static final int SLOW_ROUNDS = 5;
    private static final int MILLION = 1_000_000;
    private static final String SMALL_HEAP = "-Xmx512m";

    private final String launcher = System.getProperty("benchmark.launcher");
    private final String java =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private final String classes = System.getProperty("benchmark.classes");
    private final Path scratch = Path.of(System.getProperty("benchmark.scratch"));
    private final GeneratedProjects projects = new GeneratedProjects(scratch, Long.getLong("benchmark.seed", 1));
    private final Job empty = new Job(scratch, java, "-cp", classes, EmptyProgram.class.getName());

    private Benchmark() {}

    /** The arguments name the sections to run; none means all. */
    public static void main(String[] args) throws Exception {
        Benchmark benchmark = new Benchmark();
        List<String> chosen = List.of(args);
        if (chosen.isEmpty() || chosen.contains("start")) {
            benchmark.start();
        }
        if (chosen.isEmpty() || chosen.contains("throughput")) {
            benchmark.throughput();
        }
        if (chosen.isEmpty() || chosen.contains("scaling")) {
            benchmark.scaling();
        }
        if (chosen.isEmpty() || chosen.contains("commands")) {
            benchmark.commands();
        }
        if (chosen.isEmpty() || chosen.contains("editor")) {
            benchmark.editor();
        }
    }

    private void start() throws IOException {
        Path small = projects.statements(100, false);
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("An empty Java program", empty);
        for (String format : List.of("text", "sarif", "json", "github", "gitlab")) {
            jobs.put("`check --format " + format + "`, 100 statements", cqlint(small, "check", "--format", format));
        }
        jobs.put("Cassandra's parser, 100 statements", cassandraParser(small));
        String repository = System.getProperty("benchmark.repository", "");
        if (!repository.isEmpty()) {
            jobs.put("`check`, " + Path.of(repository).getFileName(), cqlint(Path.of(repository), "check"));
        }
        table("Start-up", "× empty", QUICK_ROUNDS, jobs);
    }

    private void throughput() throws IOException {
        Path large = projects.statements(MILLION, false);
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("`check`, 1,000 files", cqlint(large, "check"));
        jobs.put("`check`, 1,000 files, 512 MB heap", cqlint(large, "check").with("CQLINT_OPTS", SMALL_HEAP));
        jobs.put(
                "`check`, one file, 512 MB heap",
                cqlint(projects.oneFile(MILLION), "check").with("CQLINT_OPTS", SMALL_HEAP));
        for (String format : List.of("sarif", "json", "github", "gitlab")) {
            jobs.put("`check --format " + format + "`", cqlint(large, "check", "--format", format));
        }
        jobs.put("Cassandra's parser, syntax only", cassandraParser(large));
        jobs.put(
                "squawk, the same as SQL",
                new Job(
                        projects.statements(MILLION, true),
                        System.getProperty("benchmark.squawk"),
                        "schema.sql",
                        "queries/*.sql"));
        table("1,000,000 statements", "× `check`", SLOW_ROUNDS, jobs);
    }

    private void scaling() {
        System.out.println(
                "\n| Ten times the input, 512 MB heap | Size | ms | ms at ten times | Ratio |\n|---|--:|--:|--:|--:|");
        scale("Statements", 100_000, count -> projects.statements(count, false));
        scale("Tables", 1_000, projects::tables);
        scale("Migrations", 1_000, projects::migrations);
        scale("Errors", 10_000, projects::errors);
        scale("IN values", 20_000, projects::inValues);
        scale("Source files", 500, projects::sourceFiles);
    }

    private void scale(String what, int size, IntFunction<Path> project) {
        double[] times = Job.race(
                SLOW_ROUNDS,
                cqlint(project.apply(size), "check").with("CQLINT_OPTS", SMALL_HEAP),
                cqlint(project.apply(10 * size), "check").with("CQLINT_OPTS", SMALL_HEAP));
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,.0f | %,.0f | %.1f |%n",
                what,
                size,
                times[0],
                times[1],
                times[1] / times[0]);
    }

    private void commands() {
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("An empty Java program", empty);
        for (int tables : new int[] {10, 10_000}) {
            Path project = projects.tables(tables);
            String size = String.format(Locale.ROOT, ", %,d tables", tables);
            for (String format : List.of("text", "html")) {
                jobs.put("`audit --format " + format + "`" + size, cqlint(project, "audit", "--format", format));
            }
            jobs.put("`suggest`" + size, cqlint(project, "suggest", projects.unservedQuery()));
        }
        for (int files : new int[] {1, 1_000}) {
            jobs.put(
                    String.format(Locale.ROOT, "`check --fix`, %,d statements", 100 * files),
                    cqlint(projects.fixable(files), "check", "--fix").after(() -> projects.fixable(files)));
        }
        table("Other commands", "× empty", SLOW_ROUNDS, jobs);
    }

    private void editor() throws IOException, InterruptedException {
        EditorLatency.Latencies latencies = EditorLatency.measure(Path.of(launcher), projects.editor());
        double floor = Job.race(QUICK_ROUNDS, empty)[0];
        Map<String, List<Duration>> edits = new LinkedHashMap<>();
        edits.put("A query", latencies.queryEdits());
        edits.put("A table, to a query in another file", latencies.tableEdits());
        edits.put("A table, to its own file", latencies.tableEditsToOwnFile());
        System.out.println(
                "\n| From an edit to its diagnostic | Median ms | 95th percentile ms | × empty |\n|---|--:|--:|--:|");
        edits.forEach((what, times) -> {
            double slow = EditorLatency.Latencies.percentile(times, 95).toNanos() / 1e6;
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %.0f | %.2f |%n",
                    what,
                    EditorLatency.Latencies.percentile(times, 50).toMillis(),
                    slow,
                    slow / floor);
        });
    }

    private Job cqlint(Path project, String... arguments) {
        return new Job(
                project,
                Stream.concat(Stream.of(launcher), Stream.of(arguments)).toArray(String[]::new));
    }

    private Job cassandraParser(Path project) throws IOException {
        String classpath = String.join(File.pathSeparator, Installation.jars(ServerVersion.V5_0, scratch))
                + File.pathSeparator
                + classes;
        return new Job(project, java, "-cp", classpath, CassandraParserPeer.class.getName(), ".");
    }

    /** Each job's time, and its ratio to the first's. */
    private static void table(String title, String ratio, int rounds, Map<String, Job> jobs) {
        double[] times = Job.race(rounds, jobs.values().toArray(Job[]::new));
        System.out.println("\n| " + title + " | ms | " + ratio + " |\n|---|--:|--:|");
        int i = 0;
        for (String name : jobs.keySet()) {
            System.out.printf(Locale.ROOT, "| %s | %,.0f | %.2f |%n", name, times[i], times[i++] / times[0]);
        }
    }
}
