package io.cqlint.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands a large job to a second JVM. The launchers start one without its optimizing compiler, which suits nearly every
 * run, and a JVM cannot switch that compiler on later.
 */
final class LargeRun {
    private static final String PROPERTY = "cqlint.quickStart";
    /** The lines of {@code jvm.options} that the second JVM goes without. */
    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-D" + PROPERTY + "=true");
    /** Bytes of CQL or of logs at which the optimizing compiler has paid for itself and for the second start. */
    private static final long LARGE = 40_000_000;

    /** Null unless this process may hand its job over. */
    private static @Nullable List<String> arguments;

    private LargeRun() {}

    /** A second process could not read the pipes that this one was given. */
    static void allow(List<String> given) {
        boolean readsPipe = false;
        for (String argument : given) {
            readsPipe |= argument.equals("-") || argument.contains("/dev/") || argument.contains("/proc/");
        }
        arguments = Boolean.getBoolean(PROPERTY) && !readsPipe ? given : null;
    }

    /** Call it before anything is written. If the job is large, this does not return. */
    static void expect(long bytes) {
        List<String> given = arguments;
        if (given == null || bytes < LARGE) {
            return;
        }
        List<String> command =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        QUICK_START.forEach(command::remove);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(given);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        // What they held is among the input arguments already.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            Process second = builder.start();
            Runtime.getRuntime().addShutdownHook(new Thread(second::destroy));
            System.exit(second.onExit().join().exitValue());
        } catch (IOException e) {
            arguments = null; // this JVM does the job, only more slowly
        }
    }
}
