package io.cqlint.conformance.benchmark;

/** The floor under any JVM's run. */
public final class EmptyProgram {
    private EmptyProgram() {}

    public static void main(String[] args) {}
}
