package io.cqlint.workspace.config;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.rules.Level;
import io.cqlint.rules.RuleSettings;
import io.cqlint.rules.Threshold;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.PathPatterns;
import io.cqlint.workspace.files.UserError;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads {@code cqlint.toml}. Anything in it that cqlint does not understand is a {@link UserError}. */
final class ConfigurationReader {
    private static final List<String> KEYS = List.of(
            "target",
            "keyspace",
            "cassandra-yaml",
            "include",
            "exclude",
            "sources",
            "test-sources",
            "baseline",
            "require-coverage",
            "schemas",
            "rules",
            "thresholds",
            "ignore",
            "tables",
            "table-names",
            "placeholders");
    private static final List<String> TABLE_KEYS = List.of("rows-per-partition", "rows-per-day", "columns");
    private static final String ON = "on";
    private static final String OFF = "off";

    private final Section top;
    private final Path folder;

    private ConfigurationReader(Section top, Path folder) {
        this.top = top;
        this.folder = folder;
    }

    /** @param folder what the file's paths are relative to */
    static Settings read(SourceFile file, Path folder, FileSnapshot files, LocalDate today) {
        ConfigurationReader reader = new ConfigurationReader(Section.parse(file).allowing(KEYS), folder);
        String keyspace = keyspace(reader.top);
        return new Settings(
                reader.target(),
                keyspace == null ? Schema.UNNAMED : keyspace,
                reader.rules(today).with(reader.cluster(files)),
                reader.configuration());
    }

    private Target target() {
        String id = Objects.requireNonNullElse(top.string("target"), Target.DEFAULT.id());
        List<String> known = new ArrayList<>();
        for (Target target : Target.values()) {
            if (target.id().equals(id)) {
                return target;
            }
            known.add(target.id());
        }
        throw Section.unknown(top.at("target"), "target", id, known);
    }

    private static @Nullable String keyspace(Section section) {
        String written = section.string("keyspace");
        return written == null ? null : Cql.storedName(written);
    }

    private RuleSettings rules(LocalDate today) {
        Set<String> enabled = RuleCatalog.defaultIds();
        Map<String, Level> levels = new HashMap<>();
        Section rules = top.section("rules");
        for (String id : rules.keys()) {
            requireRule(id, rules.at(id));
            String choice = String.valueOf(rules.string(id));
            Level level = Level.byId(choice);
            if (level != null) {
                levels.put(id, level);
            } else if (!choice.equals(ON) && !choice.equals(OFF)) {
                throw Section.unknown(rules.at(id), "level", choice, List.of("error", "warning", "note", ON, OFF));
            }
            if (choice.equals(OFF)) {
                enabled.remove(id);
            } else {
                enabled.add(id);
            }
        }
        Map<String, TableSizing> sizing = new HashMap<>();
        readSizing(top.section("tables"), "", sizing);
        return new RuleSettings(
                enabled, levels, thresholds(), sizing, today, top.string("target") != null, ClusterFacts.NONE, null);
    }

    private ClusterFacts cluster(FileSnapshot files) {
        String yaml = top.string("cassandra-yaml");
        return yaml == null
                ? ClusterFacts.NONE
                : ClusterFacts.NONE.with(CassandraYaml.read(folder.resolve(yaml).normalize(), yaml, files));
    }

    private static void requireRule(String id, Location at) {
        if (RuleCatalog.byId(id) == null) {
            throw Section.error(at, "unknown rule `" + id + "`: " + RuleCatalog.unknownIdHelp(id));
        }
    }

    private Map<Threshold, Long> thresholds() {
        Section section = top.section("thresholds");
        Map<Threshold, Long> values = new HashMap<>();
        List<String> known = new ArrayList<>();
        for (Threshold threshold : Threshold.values()) {
            known.add(threshold.id());
            Long value = section.number(threshold.id());
            if (value != null) {
                values.put(threshold, value);
            }
        }
        section.allowing(known);
        return values;
    }

    /** {@code [tables.shop.orders]} is a table inside a table to TOML, and means the same as {@code [tables."shop.orders"]}. */
    private static void readSizing(Section tables, String prefix, Map<String, TableSizing> into) {
        for (String name : tables.keys()) {
            Section table = tables.section(name);
            if (prefix.isEmpty() && holdsTables(table)) {
                readSizing(table, name + ".", into);
                continue;
            }
            table.allowing(TABLE_KEYS);
            Map<String, TableSizing.ColumnSizing> columns = new HashMap<>();
            Section listed = table.section("columns");
            for (String column : listed.keys()) {
                Section figures = listed.section(column).allowing(List.of("distinct", "avg-bytes", "elements"));
                columns.put(
                        column,
                        new TableSizing.ColumnSizing(
                                figure(figures, "distinct"),
                                figure(figures, "avg-bytes"),
                                figure(figures, "elements")));
            }
            into.put(
                    prefix + name,
                    new TableSizing(figure(table, "rows-per-partition"), figure(table, "rows-per-day"), columns));
        }
    }

    private static boolean holdsTables(Section section) {
        for (String key : section.keys()) {
            if (!section.isSection(key) || key.equals("columns")) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable BigInteger figure(Section section, String key) {
        Long number = section.number(key);
        return number == null ? null : BigInteger.valueOf(number);
    }

    private Configuration configuration() {
        Map<String, String> placeholders = new HashMap<>();
        readDottedKeys(top.section("placeholders"), "", placeholders);
        String baseline = top.string("baseline");
        long coverage = Objects.requireNonNullElse(top.number("require-coverage"), 0L);
        if (coverage > 100) {
            throw Section.error(top.at("require-coverage"), "`require-coverage` is a percentage, from 0 to 100");
        }
        return new Configuration(
                folder,
                new Configuration.FileSelection(
                        patterns(top, "include"),
                        patterns(top, "exclude"),
                        top.flag("sources", true),
                        top.flag("test-sources", false)),
                schemas(),
                ignores(),
                placeholders,
                tableNames(),
                baseline == null ? null : folder.resolve(baseline),
                coverage);
    }

    private Map<String, String> tableNames() {
        Map<String, String> names = new TreeMap<>();
        readDottedKeys(top.section("table-names"), "", names);
        for (Map.Entry<String, String> name : names.entrySet()) {
            if (!name.getValue().matches(Cql.TABLE_NAME)) {
                throw Section.error(
                        top.at("table-names"),
                        "`" + name.getKey() + "` needs a table's name, such as \"orders\" or \"shop.orders\"");
            }
        }
        return names;
    }

    private static void readDottedKeys(Section section, String prefix, Map<String, String> into) {
        for (String name : section.keys()) {
            if (section.isSection(name)) {
                readDottedKeys(section.section(name), prefix + name + ".", into);
            } else {
                into.put(prefix + name, section.scalar(name));
            }
        }
    }

    private List<Configuration.NamedSchema> schemas() {
        List<Configuration.NamedSchema> schemas = new ArrayList<>();
        Section all = top.section("schemas");
        for (String name : all.keys()) {
            Section schema = all.section(name).allowing(List.of("paths", "queries", "keyspace"));
            if (schema.items("paths").isEmpty()) {
                throw Section.error(all.at(name), "the schema `" + name + "` needs `paths`, the files that define it");
            }
            schemas.add(new Configuration.NamedSchema(
                    name,
                    patterns(schema, "paths"),
                    patterns(schema, "queries"),
                    keyspace(schema),
                    schema.at("paths")));
        }
        return schemas;
    }

    private List<Configuration.Ignore> ignores() {
        List<Configuration.Ignore> ignores = new ArrayList<>();
        for (Section entry : top.sections("ignore")) {
            entry.allowing(List.of("rules", "paths", "tables", "reason")).string("reason");
            if (entry.items("rules").isEmpty()) {
                throw Section.error(entry.start(), "this `[[ignore]]` needs `rules`, the ids of the rules to silence");
            }
            for (Section.Item rule : entry.items("rules")) {
                requireRule(rule.text(), rule.at());
                ignores.add(new Configuration.Ignore(
                        rule.text(), patterns(entry, "paths"), entry.strings("tables"), rule.at()));
            }
        }
        return ignores;
    }

    private PathPatterns patterns(Section section, String key) {
        return new PathPatterns(folder, section.strings(key));
    }
}
