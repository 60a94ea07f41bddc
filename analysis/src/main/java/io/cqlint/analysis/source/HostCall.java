package io.cqlint.analysis.source;

/** Something that the program does with a statement through its driver. The kinds are in {@code analysis.call}. */
public interface HostCall {
    /** The code that does it. */
    Location at();
}
