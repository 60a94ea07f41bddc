package io.cqlint.cli;

import io.cqlint.rules.Rule;
import io.cqlint.rules.catalog.RuleCatalog;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs the common commands on a small project, so that the JVM can list the classes for the {@link ClassArchive}. */
public final class Rehearsal {
    private static final List<List<String>> COMMANDS = List.of(
            List.of("check"),
            List.of("check", "--format", "sarif"),
            List.of("check", "--format", "json"),
            List.of("check", "--format", "github"),
            List.of("check", "--format", "gitlab"),
            List.of("check", "--write-baseline", "baseline.json"),
            List.of("check", "--baseline", "baseline.json", "--diff"),
            List.of("audit"),
            List.of("audit", "--format", "html"),
            List.of("suggest", "--schema", "db", "SELECT site FROM visits WHERE page = ?"));

    /** What a repository has besides CQL. */
    private static final Map<String, String> SURROUNDINGS = Map.of(
            ".git/HEAD", "",
            ".gitignore", "*.log\n/build/\n**/[a-c]*.tmp\n",
            "cqlint.toml", "target = \"cassandra-5.0\"\nexclude = [\"old/**\"]\n",
            "db/V1__create.cql", "CREATE TABLE visits (site text, at timestamp, PRIMARY KEY (site, at));",
            "db/V2__add.cql", "ALTER TABLE visits ADD page text;",
            "other.sql", "CREATE TABLE visits (id SERIAL PRIMARY KEY);",
            "Visits.java",
                    "class Visits { static final String TABLE = \"visits\"; void add(CqlSession session) { session.execute(\"INSERT INTO \" + TABLE + \" (site, at) VALUES ('a', '2024-01-01')\"); } }");

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        rehearse(Path.of("project").toAbsolutePath());
        System.exit(0);
    }

    /** Returns each command's exit code. */
    static List<Integer> rehearse(Path project) throws IOException {
        // The rules' examples reach most of the analysis.
        for (Rule rule : RuleCatalog.all()) {
            Path folder = Files.createDirectories(project.resolve(rule.id()));
            Files.writeString(folder.resolve("bad.cql"), rule.info().bad());
            Files.writeString(folder.resolve("good.cql"), rule.info().good());
        }
        for (Map.Entry<String, String> file : SURROUNDINGS.entrySet()) {
            Path path = project.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.writeString(path, file.getValue());
        }
        Terminal terminal = new Terminal(
                project,
                System.getenv(),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                System.err,
                false);
        List<Integer> exits = new ArrayList<>();
        for (List<String> command : COMMANDS) {
            exits.add(new Cqlint(terminal).run(command.toArray(String[]::new)));
        }
        return exits;
    }
}
