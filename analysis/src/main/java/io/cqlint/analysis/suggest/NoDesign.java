package io.cqlint.analysis.suggest;

/** No single table can serve the query from one partition. */
final class NoDesign extends Exception {
    private static final long serialVersionUID = 1L;

    final String reason;
    final String remedy;

    /** @param reason worded to follow "No single table serves this query: " */
    NoDesign(String reason, String remedy) {
        super(reason, null, false, false);
        this.reason = reason;
        this.remedy = remedy;
    }
}
