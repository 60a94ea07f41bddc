package io.cqlint.cli;

/** What the process's exit status means. */
public final class ExitCode {
    public static final int CLEAN = 0;
    public static final int FINDINGS = 1;

    /** cqlint could not do its job, or not all of it. */
    public static final int FAILURE = 2;

    private ExitCode() {}
}
