package io.cqlint.conformance.diff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A seeded schema that changes a few objects at each step. It knows nothing of cqlint, and no name is ever used twice.
 * Definitions name no keyspace, and vary in spelling.
 */
final class EvolvingSchema {
    private static final List<String> SCALARS =
            List.of("int", "text", "varchar", "bigint", "uuid", "timestamp", "boolean", "blob");
    private static final Map<String, List<String>> OPTIONS = new TreeMap<>(Map.of(
            "comment", List.of("''", "'it''s; new'", "'007'"),
            "gc_grace_seconds", List.of("864000", "3600", "100000"),
            "default_time_to_live", List.of("0", "60", "86400"),
            "bloom_filter_fp_chance", List.of("0.01", "0.1", "0.050"),
            "speculative_retry", List.of("'99PERCENTILE'", "'95p'", "'NONE'", "'50ms'"),
            "read_repair", List.of("'BLOCKING'", "'NONE'"),
            "min_index_interval", List.of("128", "64"),
            "caching", List.of("{'keys': 'ALL'}", "{'keys': 'NONE', 'rows_per_partition': 10}"),
            "compression",
                    List.of(
                            "{'enabled': false}",
                            "{'class': 'LZ4Compressor'}",
                            "{'class': 'ZstdCompressor', 'chunk_length_in_kb': 64}"),
            "compaction",
                    List.of(
                            "{'class': 'SizeTieredCompactionStrategy'}",
                            "{'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'min_threshold': 6}",
                            "{'class': 'LeveledCompactionStrategy'}",
                            "{'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 3}")));

    private static final class Field {
        String name;
        String type;
        boolean descending;
        boolean isStatic;
        String mask = "";
        /** What follows CREATE, with a place for the table and the column; empty if it has no index. */
        String index = "";

        Field(String name, String type) {
            this.name = name;
            this.type = type;
        }
    }

    private static final class TableModel {
        final List<Field> partition = new ArrayList<>();
        final List<Field> clustering = new ArrayList<>();
        final List<Field> values = new ArrayList<>();
        final Map<String, String> options = new TreeMap<>();
        String view = "";
        String viewOptions = "";
        boolean viewSelectsAll;

        List<Field> key() {
            return Stream.concat(partition.stream(), clustering.stream()).toList();
        }
    }

    private final Map<String, List<Field>> types = new LinkedHashMap<>();
    private final Map<String, TableModel> tables = new LinkedHashMap<>();
    private final Map<String, Integer> functions = new LinkedHashMap<>();
    private final Random random;
    private int names;

    EvolvingSchema(long seed) {
        random = new Random(seed);
        change();
    }

    /** Takes a step, and returns the objects that it changed as no ALTER can. */
    Set<String> change() {
        Set<String> impossible = new TreeSet<>();
        for (String name : List.copyOf(tables.keySet())) {
            if (chance(12)) {
                tables.remove(name);
            } else if (chance(7)) {
                reshape(tables.get(name));
                impossible.add(name);
            } else {
                alter(tables.get(name));
            }
        }
        for (String name : List.copyOf(types.keySet())) {
            List<Field> fields = types.get(name);
            if (chance(40) && !String.join("", statements()).contains("<" + name + ">")) {
                types.remove(name);
            } else if (chance(4)) {
                retype(pick(fields));
                impossible.add(name);
            } else if (chance(15)) {
                pick(fields).name = name("f");
            } else if (chance(15)) {
                fields.add(new Field(name("f"), pick(SCALARS)));
            }
        }
        while (types.size() < 2 && chance(50)) {
            types.put(
                    plainName("u"),
                    new ArrayList<>(List.of(new Field(name("f"), pick(SCALARS)), new Field(name("f"), frozenType()))));
        }
        while (tables.isEmpty() || (tables.size() < 2 && chance(50))) {
            tables.put(name("t"), table());
        }
        changeFunctions();
        return impossible;
    }

    List<String> statements() {
        List<String> all = new ArrayList<>();
        types.forEach((name, fields) ->
                all.add("CREATE TYPE " + name + " (" + join(fields, field -> field.name + " " + field.type) + ")"));
        functions.forEach((name, addend) -> all.add("CREATE FUNCTION " + name
                + "(n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return n + " + addend + ";'"));
        tables.forEach((name, table) -> {
            all.add(createTable(name, table));
            table.values.stream()
                    .filter(column -> !column.index.isEmpty())
                    .forEach(column -> all.add("CREATE " + column.index.formatted(name, column.name)));
            if (!table.view.isEmpty()) {
                all.add(createView(name, table));
            }
        });
        return all;
    }

    private TableModel table() {
        TableModel table = new TableModel();
        for (int i = random.nextInt(2); i < 2; i++) {
            table.partition.add(new Field(name("p"), pick(SCALARS)));
        }
        for (int i = random.nextInt(3); i < 2; i++) {
            table.clustering.add(new Field(name("c"), pick(SCALARS)));
            table.clustering.get(table.clustering.size() - 1).descending = chance(40);
        }
        table.values.add(column(table));
        alter(table);
        alter(table);
        return table;
    }

    private Field column(TableModel table) {
        Field column = new Field(
                name("v"),
                chance(65)
                        ? pick(SCALARS)
                        : pick(List.of(
                                frozenType(),
                                "list<" + frozenType() + ">",
                                "set<int>",
                                "map<text, " + frozenType() + ">",
                                "tuple<int, text>",
                                "vector<float, 3>")));
        column.isStatic = !table.clustering.isEmpty() && chance(10);
        return column;
    }

    private void alter(TableModel table) {
        if (table.values.size() > 1 && chance(table.values.size() * 8)) {
            table.values.remove(pick(table.values));
        }
        if (chance(35)) {
            table.values.add(column(table));
        }
        if (chance(8)) {
            pick(table.key()).name = name("k");
        }
        for (Map.Entry<String, List<String>> option : OPTIONS.entrySet()) {
            if (chance(4)) {
                table.options.put(option.getKey(), pick(option.getValue()));
            } else if (chance(10)) {
                table.options.remove(option.getKey());
            }
        }
        Field column = pick(table.values);
        if (chance(12) && column.type.equals("text")) {
            column.mask = pick(List.of("", " MASKED WITH DEFAULT", " MASKED WITH mask_inner(1, null)"));
        } else if (chance(6)) {
            column.mask = column.mask.isEmpty() ? " MASKED WITH DEFAULT" : "";
        }
        if (chance(20)) {
            column.index = column.index.isEmpty() || chance(40) ? index(column) : "";
        }
        if (chance(10)) {
            table.view = table.view.isEmpty() ? plainName("w") : "";
        } else if (chance(10)) {
            table.viewSelectsAll = chance(50);
            table.viewOptions = pick(List.of("", " WITH comment = 'by key'"));
        }
        table.viewSelectsAll &= table.values.stream().noneMatch(value -> value.isStatic);
    }

    private String index(Field column) {
        String name = plainName("i");
        if (column.type.startsWith("map<")) {
            return "INDEX " + name + " ON %s (" + pick(List.of("keys", "values", "entries")) + "(%s))";
        }
        if (column.type.startsWith("set<")) {
            return "INDEX " + name + " ON %s (%s)";
        }
        return !SCALARS.contains(column.type) || column.type.equals("blob")
                ? ""
                : pick(List.of(
                        "INDEX " + name + " ON %s (%s)",
                        "INDEX " + name + " ON %s (%s) USING 'sai'",
                        "CUSTOM INDEX " + name + " ON %s (%s) USING 'StorageAttachedIndex'"
                                + (column.type.equals("text") ? " WITH OPTIONS = {'case_sensitive': 'false'}" : "")));
    }

    private void reshape(TableModel table) {
        switch (random.nextInt(table.clustering.isEmpty() ? 3 : 5)) {
            case 0 -> retype(pick(table.values));
            case 1 -> retype(pick(table.key()));
            case 2 -> table.clustering.add(new Field(name("c"), "int"));
            case 3 -> table.clustering.get(0).descending ^= true;
            default -> {
                table.partition.add(table.clustering.remove(0));
                table.values.forEach(column -> column.isStatic = false);
            }
        }
    }

    private static void retype(Field field) {
        field.type = field.type.equals("int") ? "text" : "int";
        field.mask = "";
        field.index = "";
    }

    private void changeFunctions() {
        if (functions.isEmpty() && chance(2)) {
            functions.put(plainName("g"), 1);
        } else if (chance(30)) {
            functions.clear();
        } else if (chance(40)) {
            functions.replaceAll((name, addend) -> addend + 1);
        }
    }

    private static String createTable(String name, TableModel table) {
        List<String> clauses = new ArrayList<>();
        if (table.clustering.stream().anyMatch(column -> column.descending)) {
            clauses.add("CLUSTERING ORDER BY ("
                    + join(table.clustering, column -> column.name + (column.descending ? " DESC" : " ASC")) + ")");
        }
        table.options.forEach((option, value) -> clauses.add(option + " = " + value));
        return "CREATE TABLE " + name + " ("
                + join(
                        table.values,
                        column -> column.name + " " + column.type + (column.isStatic ? " static" : "") + column.mask)
                + ", " + join(table.key(), column -> column.name + " " + column.type)
                + ", PRIMARY KEY ((" + join(table.partition, column -> column.name) + ")"
                + (table.clustering.isEmpty() ? "" : ", " + join(table.clustering, column -> column.name)) + "))"
                + (clauses.isEmpty() ? "" : " WITH " + String.join(" AND ", clauses));
    }

    private static String createView(String name, TableModel table) {
        List<Field> key = new ArrayList<>(table.key());
        Collections.reverse(key);
        return "CREATE MATERIALIZED VIEW " + table.view + " AS SELECT "
                + (table.viewSelectsAll ? "*" : join(key, column -> column.name))
                + " FROM " + name + " WHERE "
                + key.stream().map(column -> column.name + " IS NOT NULL").collect(Collectors.joining(" AND "))
                + " PRIMARY KEY (" + join(key, column -> column.name) + ")" + table.viewOptions;
    }

    private String frozenType() {
        return types.isEmpty() || chance(30) ? "int" : "frozen<" + pick(List.copyOf(types.keySet())) + ">";
    }

    private String name(String prefix) {
        return chance(15) ? "\"" + plainName(prefix.toUpperCase(Locale.ROOT)) + "\"" : plainName(prefix);
    }

    private String plainName(String prefix) {
        return prefix + "_" + names++;
    }

    private static String join(List<Field> fields, Function<Field, String> text) {
        return fields.stream().map(text).collect(Collectors.joining(", "));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
