package io.cqlint.cli;

/** The process: connects the command line to the real streams and the exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(new Cqlint(Terminal.system()).run(args));
    }
}
