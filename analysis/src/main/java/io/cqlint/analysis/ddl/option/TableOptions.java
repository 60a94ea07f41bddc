package io.cqlint.analysis.ddl.option;

import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.target.Availability;
import io.cqlint.analysis.target.Release;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.tree.Definition.Option;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.MapLiteral;
import java.util.ArrayList;
import java.util.List;

/** The options of tables and views. */
public final class TableOptions {
    public static final String DEFAULT_TTL = "default_time_to_live";
    public static final String GC_GRACE = "gc_grace_seconds";
    private static final String MIN_INTERVAL = "min_index_interval";
    private static final String MAX_INTERVAL = "max_index_interval";
    private static final long TWENTY_YEARS = 20L * 365 * 24 * 60 * 60;
    /** The best that the server's largest Bloom filter can do. */
    private static final double LEAST_FALSE_POSITIVES = Math.nextUp(6.71e-5);

    private static final Domain CHANCE = new Domain.Decimal(0, 1);
    static final Domain FLAG = Domain.anyCase("true", "false", "yes", "no", "1", "0");

    private static final List<Setting> SETTINGS = List.of(
            new Setting("additional_write_policy", Domain.Format.RETRY_POLICY).since(Release.V4_0),
            new Setting("allow_auto_snapshot", FLAG).since(Release.V5_0),
            new Setting("auto_repair", null).since(Release.V5_0),
            new Setting("bloom_filter_fp_chance", new Domain.Decimal(LEAST_FALSE_POSITIVES, 1)),
            new Setting("caching", null),
            new Setting("cdc", FLAG).since(Release.V4_0),
            new Setting("cdc", Domain.ANY).before(Release.V4_0),
            new Setting("comment", Domain.ANY),
            new Setting("compaction", null),
            new Setting("compression", null),
            new Setting("crc_check_chance", CHANCE),
            new Setting("dclocal_read_repair_chance", CHANCE).before(Release.V4_0),
            new Setting(DEFAULT_TTL, new Domain.Whole(0, TWENTY_YEARS)),
            new Setting("extensions", Domain.IGNORED),
            new Setting(GC_GRACE, Domain.COUNT),
            new Setting("id", Domain.Format.TABLE_ID),
            new Setting("incremental_backups", FLAG).since(Release.V5_0),
            new Setting(MAX_INTERVAL, Domain.POSITIVE_INT),
            new Setting("memtable", Domain.ANY).since(Release.V4_1),
            new Setting("memtable_flush_period_in_ms", Domain.COUNT),
            new Setting(MIN_INTERVAL, Domain.POSITIVE_INT),
            new Setting("read_repair", Domain.anyCase("BLOCKING", "NONE")).since(Release.V4_0),
            new Setting("read_repair_chance", CHANCE).before(Release.V4_0),
            new Setting("speculative_retry", Domain.Format.RETRY_POLICY).since(Release.V4_0),
            new Setting("speculative_retry", Domain.Format.OLD_RETRY_POLICY).before(Release.V4_0),
            Setting.ofVersion2("index_interval"),
            Setting.ofVersion2("populate_io_cache_on_flush"),
            Setting.ofVersion2("replicate_on_write"),
            Setting.only("paxos_grace_seconds", Target.SCYLLADB),
            Setting.only("per_partition_rate_limit", Target.SCYLLADB),
            Setting.only("synchronous_updates", Target.SCYLLADB),
            Setting.only("tablets", Target.SCYLLADB),
            Setting.only("tombstone_gc", Target.SCYLLADB),
            Setting.only("nodesync", Target.DSE),
            Setting.only("autoscaling_settings", Target.KEYSPACES),
            Setting.only("custom_properties", Target.KEYSPACES),
            Setting.only("tags", Target.KEYSPACES));

    private static final List<Setting> CACHING = List.of(
            new Setting("keys", Domain.anyCase("ALL", "NONE")),
            new Setting("rows_per_partition", new Domain.Either(Domain.anyCase("ALL", "NONE"), Domain.COUNT)));

    private TableOptions() {}

    /** The server checks an ALTER's options beside the defaults, not beside the table's present ones. */
    public static void check(WithClause with) {
        List<Refusal> foreign = otherForms(with);
        foreign.addAll(with.unavailable(SETTINGS));
        if (!foreign.isEmpty()) {
            throw new Refused(foreign);
        }
        with.checkAll("a table", SETTINGS);
        Long least = with.lacks(MIN_INTERVAL) ? Long.valueOf(128) : with.number(MIN_INTERVAL);
        Long most = with.lacks(MAX_INTERVAL) ? Long.valueOf(2048) : with.number(MAX_INTERVAL);
        Option interval = with.get(with.get(MAX_INTERVAL) != null ? MAX_INTERVAL : MIN_INTERVAL);
        if (interval != null && least != null && most != null && least > most) {
            throw new Refused(
                    RefusalKind.OPTION,
                    interval.span(),
                    "`" + MIN_INTERVAL + "` (" + least + ") is above `" + MAX_INTERVAL + "` (" + most + ")",
                    "set both, the least first");
        }
        OptionMap caching = with.map("caching", RefusalKind.OPTION);
        if (caching != null) {
            caching.checkAll("`caching`", CACHING);
        }
        OptionMap compaction = with.map("compaction", RefusalKind.OPTION);
        if (compaction != null) {
            Compaction.check(compaction);
        }
        OptionMap compression = with.map("compression", RefusalKind.OPTION);
        if (compression != null) {
            Compression.check(compression);
        }
    }

    private static boolean isOldCaching(String value) {
        return value.startsWith("{")
                || Domain.anyCase("ALL", "KEYS_ONLY", "ROWS_ONLY", "NONE").has(value);
    }

    /** Options that Cassandra has, in the form that another server or an old release gives them. */
    private static List<Refusal> otherForms(WithClause with) {
        List<Refusal> refusals = new ArrayList<>(0);
        Target target = with.target();
        Option caching = with.get("caching");
        if (caching != null
                && caching.value() instanceof Literal text
                && isOldCaching(text.text())
                && !target.isVendor()) {
            refusals.add(new Refusal(
                    RefusalKind.UNSUPPORTED_BY_TARGET,
                    text.span(),
                    "`caching` as a string is from Cassandra 2.x, and 3.0 removed it",
                    "write a map, such as `{'keys': 'ALL', 'rows_per_partition': 'NONE'}`"));
        }
        Option cdc = with.get("cdc");
        if (cdc != null && cdc.value() instanceof MapLiteral map && !target.isVendor()) {
            refusals.add(Availability.only(Target.SCYLLADB).refusal(target, "`cdc` as a map", map.span()));
        }
        return refusals;
    }
}
