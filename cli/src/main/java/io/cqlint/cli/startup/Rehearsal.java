package io.cqlint.cli.startup;

import io.cqlint.cli.Cqlint;
import io.cqlint.cli.Terminal;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleCatalog;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the common commands on a small project, so that the JVM can list the classes for the {@link ClassArchive}. */
public final class Rehearsal {
    private static final List<List<String>> COMMANDS =
            List.of(List.of("check"), List.of("check", "--format", "sarif"), List.of("rules"));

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
