package io.cqlint.analysis.target;

/** A behaviour that some targets have and others lack, with the Cassandra releases that have it. */
public enum Feature {
    /** Several SAI indexes serve one query together, and an indexed clustering column may follow a range. */
    INDEX_GROUPS("combining indexes", Release.V5_0),
    IN_WITH_FILTERING("IN on a column that is filtered", Release.V4_1);

    private final String description;
    private final Release added;

    Feature(String description, Release added) {
        this.description = description;
        this.added = added;
    }

    public String description() {
        return description;
    }

    public Release added() {
        return added;
    }

    boolean isIn(Release release) {
        return release.compareTo(added) >= 0;
    }
}
