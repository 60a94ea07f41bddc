package io.cqlint.cli;

import io.cqlint.rules.Rule;
import io.cqlint.rules.catalog.RuleCatalog;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        rehearse(Path.of("project").toAbsolutePath());
        Main.main(new String[] {"--version"});
    }

    /** @param files each begins with a line such as {@code -- file: db/schema.cql}; any text before that is CQL */
    private static void write(String files, Path folder) throws IOException {
        for (String file : ("example.cql\n" + files).split("(?m)^-- file: ", -1)) {
            String[] nameAndText = file.split("\n", 2);
            Path path = folder.resolve(nameAndText[0]);
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.writeString(path, nameAndText[1]);
        }
    }

    /** Returns each command's exit code. */
    static List<Integer> rehearse(Path project) throws IOException {
        // The rules' examples reach most of the analysis.
        for (Rule rule : RuleCatalog.all()) {
            write(rule.info().bad(), project.resolve(rule.id()).resolve("bad"));
            write(rule.info().good(), project.resolve(rule.id()).resolve("good"));
        }
        try (InputStream sample = Objects.requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.txt"))) {
            write(new String(sample.readAllBytes(), StandardCharsets.UTF_8), project);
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
