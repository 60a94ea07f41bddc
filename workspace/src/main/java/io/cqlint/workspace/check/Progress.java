package io.cqlint.workspace.check;

/** Told how far a check has come, from any thread. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Both figures are characters of CQL. */
    void advanced(long done, long total);
}
