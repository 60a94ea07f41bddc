package io.cqlint.cli;

import io.cqlint.cli.startup.ClassArchive;

/** The process: connects the command line to the real streams and the exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Every option is a string, and picocli would otherwise load java.sql and java.time to convert others.
        System.setProperty("picocli.converters.excludes", "java.*");
        int exit = new Cqlint(Terminal.system()).run(args);
        ClassArchive.renewIfUnused();
        System.exit(exit);
    }
}
