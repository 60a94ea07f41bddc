package io.cqlint.analysis.target;

/** The Cassandra releases that cqlint knows, oldest first. */
public enum Release {
    V3_11("3.11"),
    V4_0("4.0"),
    V4_1("4.1"),
    V5_0("5.0"),
    /** Any release after those. */
    LATER("after 5.0");

    private final String number;

    Release(String number) {
        this.number = number;
    }

    public String number() {
        return number;
    }

    static Release of(String number) {
        return valueOf("V" + number.replace('.', '_'));
    }

    Release previous() {
        Release previous = V3_11;
        for (Release release : values()) {
            if (release.compareTo(this) < 0) {
                previous = release;
            }
        }
        return previous;
    }
}
