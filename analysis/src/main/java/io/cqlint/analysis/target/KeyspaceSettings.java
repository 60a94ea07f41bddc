package io.cqlint.analysis.target;

import java.util.List;

/** The options of keyspaces and the replication strategies, with the servers that have each. */
public final class KeyspaceSettings {
    public static final String REPLICATION = "replication";
    public static final String CLASS = "class";
    public static final String FACTOR = "replication_factor";

    public static final List<Setting> SETTINGS = List.of(
            new Setting(REPLICATION, null),
            new Setting("durable_writes", TableSettings.FLAG).since(Release.V4_0),
            new Setting("durable_writes", ValueRange.ANY).before(Release.V4_0),
            Setting.only("consistency", Target.SCYLLADB),
            Setting.only("storage", Target.SCYLLADB),
            Setting.only("tablets", Target.SCYLLADB),
            Setting.only("client_side_timestamps", Target.KEYSPACES),
            Setting.later("fast_path"),
            Setting.only("graph_engine", Target.DSE),
            Setting.only("tags", Target.KEYSPACES));

    public static final List<Setting> CLASSES = List.of(
            new Setting("SimpleStrategy", null),
            new Setting("NetworkTopologyStrategy", null),
            new Setting("OldNetworkTopologyStrategy", null).before(Release.V4_0),
            Setting.only("EverywhereStrategy", Target.DSE, Target.SCYLLADB),
            Setting.only("SingleRegionStrategy", Target.KEYSPACES));

    private KeyspaceSettings() {}
}
