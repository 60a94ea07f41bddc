package io.cqlint.cli;

import io.cqlint.report.Printable;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.UserError;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a command may touch of its surroundings. Standard output is a plain stream, so that a closed pipe or a full disk is an
 * error and not silence.
 *
 * @param interactive whether a person is watching standard output
 */
public record Terminal(
        Path workingDirectory,
        Map<String, String> environment,
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean interactive) {
    static Terminal system() {
        // The launcher knows better than the JVM, which also wants standard input to be a terminal.
        boolean interactive = Boolean.getBoolean("cqlint.terminal");
        return new Terminal(
                Path.of("").toAbsolutePath(),
                System.getenv(),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                interactive);
    }

    public boolean usesColour() {
        return interactive
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    /** The launcher says whether standard error is a terminal too. */
    boolean showsProgress() {
        return Boolean.getBoolean("cqlint.progress");
    }

    public void print(String text) {
        write(stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public void write(AtomicFile.Content content) {
        try {
            content.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw UserError.of("write", "standard output", e);
        }
    }

    /** One line on standard error. */
    public void complain(String line) {
        err.println("cqlint: " + Printable.line(line));
    }
}
