package io.cqlint.workspace.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the git command in one work tree. */
record Git(Path top) {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Output(boolean succeeded, byte[] bytes) {
        String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    Output run(String... arguments) throws IOException {
        return run(List.of(arguments), "");
    }

    /** @param input must be small enough for a pipe to hold, since it is written before any output is read */
    Output run(List<String> arguments, String input) throws IOException {
        // A repository's own configuration could name a program as its file monitor.
        List<String> command = new ArrayList<>(List.of("git", "-c", "core.fsmonitor=false", "-C", top.toString()));
        command.addAll(arguments);
        ProcessBuilder git = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // A hook passes on the place of its own repository, which may not be this one.
        git.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        Process process = git.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        try (InputStream out = process.getInputStream()) {
            byte[] bytes = out.readAllBytes();
            return new Output(process.onExit().join().exitValue() == 0, bytes);
        }
    }
}
