package io.cqlint.conformance.server;

import io.cqlint.analysis.target.Target;

/** A Cassandra release that the tests can start, and the Java that it runs on. */
public enum ServerVersion {
    V3_11(Target.CASSANDRA_3_11, "3.11.19", 8),
    V4_0(Target.CASSANDRA_4_0, "4.0.18", 11),
    V4_1(Target.CASSANDRA_4_1, "4.1.10", 11),
    V5_0(Target.CASSANDRA_5_0, "5.0.9", 17);

    private final Target target;
    private final String artifact;
    private final int java;

    ServerVersion(Target target, String artifact, int java) {
        this.target = target;
        this.artifact = artifact;
        this.java = java;
    }

    /** The version that {@code -Dcassandra=4.1} names; 5.0 without it. */
    public static ServerVersion selected() {
        String wanted = System.getProperty("cassandra", "5.0");
        for (ServerVersion version : values()) {
            if (version.target.id().equals("cassandra-" + wanted)) {
                return version;
            }
        }
        throw new IllegalArgumentException("-Dcassandra must be 5.0, 4.1, 4.0 or 3.11, not " + wanted);
    }

    public Target target() {
        return target;
    }

    /** The version of the Maven artifact. */
    public String artifact() {
        return artifact;
    }

    int java() {
        return java;
    }

    public boolean isAtLeast(ServerVersion other) {
        return compareTo(other) >= 0;
    }
}
