package io.cqlint.analysis.target;

import io.cqlint.grammar.parser.Words;
import io.cqlint.grammar.tree.Change;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What in a project speaks for one server. No sign is proof: many libraries and images serve several. */
public final class ServerSigns {
    /** Every dump since Cassandra 3.0 has these for each table, and hardly anyone writes them all. */
    private static final List<String> ALWAYS_PRINTED = List.of(
            TableSettings.MAX_INTERVAL, "bloom_filter_fp_chance", "crc_check_chance", "memtable_flush_period_in_ms");

    /** Characters of comments that may stand before a dump's first statement. */
    private static final int LONGEST_PREAMBLE = 16_000;

    private static final Pattern WORD_BREAK =
            Pattern.compile("[^A-Za-z]++|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

    /** DSE adds it to a table that has a search index. */
    public static final String SEARCH_COLUMN = "solr_query";

    private ServerSigns() {}

    /** @param manifest the text of a file that lists dependencies, in lower case */
    public static Set<Target> inDependencies(String manifest, boolean isGoModule) {
        Set<Target> targets = EnumSet.noneOf(Target.class);
        // ScyllaDB also publishes Go libraries that have nothing to do with CQL.
        if (manifest.contains(isGoModule ? "scylladb/gocql" : "scylla")) {
            targets.add(Target.SCYLLADB);
        }
        if (containsAny(
                manifest,
                "com.datastax.dse",
                "dse-driver",
                "com.datastax.astra",
                "astrapy",
                "gocql-astra",
                "astra-db")) {
            targets.add(Target.DSE);
        }
        if (containsAny(
                manifest,
                "sigv4-auth-cassandra",
                "cassandra-sigv4",
                "cassandra_sigv4",
                "amazon-keyspaces",
                "sigv4authcassandra")) {
            targets.add(Target.KEYSPACES);
        }
        if (manifest.contains("yugabyte")) {
            targets.add(Target.YCQL);
        }
        return targets;
    }

    /** @param note a README, a list of commands or a shell script, in lower case */
    public static Set<Target> withToolsIn(String note) {
        Set<Target> targets = EnumSet.noneOf(Target.class);
        if (containsAny(note, "dsetool", "dse.yaml", "dse cassandra")) {
            targets.add(Target.DSE);
        }
        if (containsAny(note, "scylla_setup", "scylla.yaml")) {
            targets.add(Target.SCYLLADB);
        }
        return targets;
    }

    private static boolean containsAny(String text, String... parts) {
        for (String part : parts) {
            if (text.contains(part)) {
                return true;
            }
        }
        return false;
    }

    /** @param image as in {@code docker.io/scylladb/scylla:6.2} */
    public static @Nullable Target ofImage(String image) {
        String[] nameAndTag = image.substring(image.lastIndexOf('/') + 1).split(":", 2);
        return switch (nameAndTag[0]) {
            case "scylla", "scylla-enterprise", "scylla-nightly", "scylladb" -> Target.SCYLLADB;
            case "dse-server", "hcd" -> Target.DSE;
            case "yugabyte" -> Target.YCQL;
            case "cassandra" ->
                Objects.requireNonNullElse(
                        Target.ofVersion(nameAndTag.length > 1 ? nameAndTag[1] : ""), Target.DEFAULT);
            default -> null;
        };
    }

    /** The vendor that a word of a file's name stands for, or else the whole name of its folder. */
    public static @Nullable Target ofFile(String name, String folder) {
        for (String word : WORD_BREAK.split(name, -1)) {
            Target vendor = vendorCalled(word);
            if (vendor != null) {
                return vendor;
            }
        }
        return vendorCalled(folder);
    }

    /** Amazon Keyspaces is left out, since `keyspaces.cql` is a common name for any server's script. */
    private static @Nullable Target vendorCalled(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "scylla", "scylladb" -> Target.SCYLLADB;
            case "dse", "astra", "astradb" -> Target.DSE;
            case "yugabyte", "yugabytedb", "ycql" -> Target.YCQL;
            default -> null;
        };
    }

    /** The vendor whose own syntax a statement has, if the code around it names that vendor; else null. */
    public static @Nullable Target namedBeside(ParsedStatement written, String text, String code) {
        for (Target target : Target.values()) {
            String name = switch (target) {
                case SCYLLADB -> "(?i)scylla";
                case DSE -> "DSE|Dse|Astra|(?<![a-z])(?:dse|astra)(?![a-z])";
                case KEYSPACES -> "(?i)(?:amazon|aws)[ _-]?keyspaces";
                default -> null;
            };
            if (name != null
                    && inStatement(written, text, target) != null
                    && Pattern.compile(name).matcher(code).find()) {
                return target;
            }
        }
        return null;
    }

    /** The first syntax, option or class in a statement that speaks for the server; null if there is none. */
    public static @Nullable Span inStatement(ParsedStatement written, String text, Target target) {
        if (target == Target.YCQL) {
            return ofYugabyte(written.span(), text);
        }
        ParsedStatement parsed = Dialects.asReadBy(target, written);
        for (Construct.Usage usage : parsed.constructs()) {
            if (Dialects.pointsTo(usage.construct(), target)) {
                return usage.span();
            }
        }
        for (Definition.Option option : optionsOf(parsed.tree())) {
            if (pointsTo(option, target)) {
                return option.span();
            }
        }
        return target.has(Feature.SEARCH_COLUMN) ? searchQueryIn(written) : null;
    }

    /** Where a statement restricts DSE's search column; null if it does not. */
    public static @Nullable Span searchQueryIn(ParsedStatement written) {
        if (Dialects.asReadBy(Target.DSE, written).tree() instanceof Query.Select select) {
            for (Relation relation : select.where()) {
                if (relation.subject() instanceof Expression.ColumnRef column
                        && column.name().text().equals(SEARCH_COLUMN)) {
                    return column.span();
                }
            }
        }
        return null;
    }

    /** Where a statement names one of DSE's search indexes; null if it does not. */
    public static @Nullable Span searchIndexIn(ParsedStatement written) {
        for (Construct.Usage usage : Dialects.asReadBy(Target.DSE, written).constructs()) {
            if (usage.construct() == Construct.SEARCH_INDEX) {
                return usage.span();
            }
        }
        return null;
    }

    private static boolean pointsTo(Definition.Option option, Target target) {
        String name = option.name().text();
        if (pointsTo(TableSettings.SETTINGS, name, target) || pointsTo(KeyspaceSettings.SETTINGS, name, target)) {
            return true;
        }
        if (!(option.value() instanceof Expression.MapLiteral map)) {
            return false;
        }
        List<Setting> words = switch (name) {
            case "caching" -> TableSettings.CACHING;
            case "compaction" -> CompactionSettings.CLASSES;
            case "compression" -> CompressionSettings.COMMON;
            case KeyspaceSettings.REPLICATION -> KeyspaceSettings.CLASSES;
            default -> List.of();
        };
        for (Expression part : map.children()) {
            if (part instanceof Expression.Literal literal
                    && pointsTo(words, Setting.withoutPackage(literal.text()), target)) {
                return true;
            }
        }
        return name.equals("cdc") && target.has(Feature.CDC_MAP);
    }

    /**
     * Looks the option up for the default target, so that one which Cassandra also has, in another form, is not a sign.
     */
    private static boolean pointsTo(List<Setting> settings, String name, Target target) {
        Setting setting = Setting.find(settings, name, Target.DEFAULT);
        return setting != null && setting.availability().pointsTo(target);
    }

    private static @Nullable Span ofYugabyte(Span statement, String text) {
        Words words = new Words(text, statement.start(), statement.end());
        Words.Word before = words.next();
        for (Words.Word word = words.next(); word.kind() != Words.Kind.END; word = words.next()) {
            if (word.is("jsonb")
                    || (before.is("unique") && word.is("index"))
                    || (before.is("transactions") && word.is("="))) {
                return new Span(before.start(), word.end());
            }
            before = word;
        }
        return null;
    }

    /** A quick test that spares most projects {@link #printedBy}. */
    public static boolean mayHoldDump(String text) {
        return text.lastIndexOf("CREATE ", LONGEST_PREAMBLE) >= 0 && text.contains(TableSettings.MAX_INTERVAL);
    }

    /** The Cassandra whose DESCRIBE prints a table with just these options, or null if the table seems written by hand. */
    public static @Nullable Target printedBy(Definition.CreateTable table) {
        Set<String> options = new HashSet<>();
        for (Definition.Option option : table.layout().options()) {
            options.add(option.name().text());
        }
        if (!options.containsAll(ALWAYS_PRINTED)) {
            return null;
        }
        if (options.contains("transactional_mode")) {
            return Target.CASSANDRA_LATER;
        }
        if (options.contains("read_repair_chance")) {
            return Target.CASSANDRA_3_11;
        }
        if (options.contains("allow_auto_snapshot") || !options.contains("additional_write_policy")) {
            return Target.DEFAULT;
        }
        return options.contains("memtable") ? Target.CASSANDRA_4_1 : Target.CASSANDRA_4_0;
    }

    private static List<Definition.Option> optionsOf(Statement tree) {
        if (tree instanceof Definition.CreateTable table) {
            return table.layout().options();
        }
        if (tree instanceof Definition.CreateView view) {
            return view.layout().options();
        }
        if (tree instanceof Definition.CreateKeyspace keyspace) {
            return keyspace.options();
        }
        return tree instanceof Definition.Alter alter && alter.change() instanceof Change.SetOptions set
                ? set.options()
                : List.of();
    }
}
