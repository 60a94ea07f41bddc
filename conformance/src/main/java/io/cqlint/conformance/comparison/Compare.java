package io.cqlint.conformance.comparison;

import io.cqlint.conformance.generator.ScriptGenerator;
import io.cqlint.conformance.server.Answer;
import io.cqlint.conformance.server.ServerVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The command behind {@code conformance/compare}. */
@CommandLine.Command(
        name = "compare",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description =
                "Compares cqlint with a real Cassandra on generated scripts, or on files. Exits 1 if they disagree.")
public final class Compare implements Callable<Integer> {
    @CommandLine.Option(names = "--cassandra", description = "5.0, 4.1, 4.0 or 3.11")
    private String version = "5.0";

    @CommandLine.Option(names = "--seed", description = "the first script's seed")
    private long seed = 1;

    @CommandLine.Option(names = "--scripts", description = "how many scripts, of about 500 statements each")
    private int scripts = 10;

    @CommandLine.Option(names = "--show", split = ",", description = "also print these: ${COMPLETION-CANDIDATES}")
    private List<Outcome> shown = new ArrayList<>();

    @CommandLine.Option(names = "--cache", description = "a folder in which to keep and reuse the server's answers")
    private @Nullable Path cache;

    @CommandLine.Option(names = "--print", description = "print the scripts, and start no server")
    private boolean print;

    @CommandLine.Parameters(description = "CQL files to compare on, instead of generated scripts")
    private List<Path> files = new ArrayList<>();

    private final Tally tally = new Tally();
    private final ServerRun server = new ServerRun();

    /** The script that a seed stands for, here and in the tests. */
    static List<String> generated(long seed, ServerVersion version) {
        return new ScriptGenerator(seed, version.target().release(), 60)
                .script(320, 80).stream().map(cql -> cql + ";").toList();
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Compare()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        System.setProperty("cassandra", version);
        for (Path file : files) {
            compare(file.toString(), Comparison.statements(Files.readString(file)));
        }
        for (long next = seed; files.isEmpty() && next < seed + scripts; next++) {
            compare("seed " + next, generated(next, ServerVersion.selected()));
        }
        if (!print) {
            System.out.println(tally);
        }
        return tally.agrees() ? 0 : 1;
    }

    private void compare(String name, List<String> script) throws IOException {
        if (print) {
            script.forEach(System.out::println);
            return;
        }
        List<Answer> answers = cache == null ? server.answers(script) : AnswerCache.answers(server, cache, script);
        for (Comparison comparison :
                Comparison.ofScript(ServerVersion.selected().target(), script, answers)) {
            tally.add(comparison);
            if (comparison.outcome().isDisagreement() || shown.contains(comparison.outcome())) {
                System.out.print(comparison.describe(name));
            }
        }
    }
}
