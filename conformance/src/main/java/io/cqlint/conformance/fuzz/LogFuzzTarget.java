package io.cqlint.conformance.fuzz;

import io.cqlint.audit.measure.Measurements;
import io.cqlint.audit.workload.Workload;
import io.cqlint.grammar.parser.Words;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What Jazzer calls: reads its input as a node's log and as tablestats, and fails on a crash or a value that is kept. */
public final class LogFuzzTarget {
    private LogFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path log = Files.write(Path.of(System.getProperty("fuzz.folder"), "input.log"), input);
        try {
            Workload workload = new Workload();
            workload.addLog(log, "input.log");
            String script = workload.script("workload.cql", List.of()).text();
            Words words = new Words(script, 0, script.length());
            for (Words.Word word = words.next(); word.kind() != Words.Kind.END; word = words.next()) {
                if (word.text().startsWith("'")) {
                    throw new IllegalStateException("a string was kept: " + script);
                }
            }
        } catch (UserError refused) {
            readTablestats(new String(input, StandardCharsets.UTF_8));
        } finally {
            Files.delete(log);
        }
    }

    private static void readTablestats(String text) {
        try {
            new Measurements().addTablestats("input.txt", text);
        } catch (UserError refused) {
            // A clear refusal is the right answer to most inputs.
        }
    }
}
