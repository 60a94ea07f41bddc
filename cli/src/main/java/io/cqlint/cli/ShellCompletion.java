package io.cqlint.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Run by the build: writes the completion script for bash and zsh, from the model that parses the arguments. */
public final class ShellCompletion {
    private ShellCompletion() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), AutoComplete.bash("cqlint", new Cqlint(Terminal.system()).commandLine()));
    }
}
