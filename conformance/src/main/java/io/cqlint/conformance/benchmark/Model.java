package io.cqlint.conformance.benchmark;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random table of the kind that applications have, and values for its columns. */
record Model(String name, List<Field> partition, List<Field> clustering, List<Field> regular) {
    private static final List<String> WORDS = List.of(
            ("account address agent amount article author balance basket branch browser campaign carrier channel city colour comment contract country coupon course "
                            + "currency customer device discount document driver email engine event factory flight folder genre grade guest invoice journey label language ledger licence market member message "
                            + "network offer package parcel partner payment picture planet player policy product profile project quota rating reason region report review route salary school season sensor session "
                            + "station student subject supplier ticket title topic tracker vehicle vendor village visitor wallet weight")
                    .split(" "));
    private static final List<Kind> KEY_KINDS = List.of(Kind.TEXT, Kind.UUID, Kind.BIGINT, Kind.INT);

    enum Kind {
        TEXT("text"),
        UUID("uuid"),
        BIGINT("bigint"),
        INT("int"),
        DOUBLE("double precision"),
        BOOLEAN("boolean"),
        TIMESTAMP("timestamp"),
        DATE("date"),
        DECIMAL("numeric");

        final String sql;

        Kind(String sql) {
            this.sql = sql;
        }
    }

    record Field(String name, Kind kind) {}

    static Model random(Random random, int number) {
        Set<String> taken = new HashSet<>();
        return new Model(
                word(random) + "_by_" + word(random) + "_" + number,
                fields(random, 1 + random.nextInt(2), KEY_KINDS, taken),
                fields(random, random.nextInt(3), KEY_KINDS, taken),
                fields(random, 3 + random.nextInt(8), List.of(Kind.values()), taken));
    }

    private static List<Field> fields(Random random, int count, List<Kind> kinds, Set<String> taken) {
        List<Field> fields = new ArrayList<>();
        while (fields.size() < count) {
            String name = random.nextInt(4) == 0 ? word(random) + "_" + word(random) : word(random);
            if (taken.add(name)) {
                fields.add(new Field(name, kinds.get(random.nextInt(kinds.size()))));
            }
        }
        return fields;
    }

    static String word(Random random) {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    List<Field> key() {
        return Stream.concat(partition.stream(), clustering.stream()).toList();
    }

    static String names(List<Field> fields) {
        return fields.stream().map(Field::name).collect(Collectors.joining(", "));
    }

    String create(boolean sql) {
        String columns = Stream.concat(key().stream(), regular.stream())
                .map(field -> "  " + field.name() + " "
                        + (sql ? field.kind().sql : field.kind().name().toLowerCase(Locale.ROOT)) + ",\n")
                .collect(Collectors.joining());
        String key = sql
                ? names(key())
                : "(" + names(partition) + ")" + (clustering.isEmpty() ? "" : ", " + names(clustering));
        return "CREATE TABLE IF NOT EXISTS " + name + " (\n" + columns + "  PRIMARY KEY (" + key + ")\n);\n";
    }

    static String literal(Random random, Kind kind, boolean sql) {
        return switch (kind) {
            case TEXT -> "'" + word(random) + (random.nextBoolean() ? " " + word(random) : "") + "'";
            case UUID -> (sql ? "'%s'" : "%s").formatted(new java.util.UUID(random.nextLong(), random.nextLong()));
            case BIGINT -> Long.toString(random.nextLong(1L << 40));
            case INT -> Integer.toString(random.nextInt(100_000));
            case DOUBLE, DECIMAL -> random.nextInt(1000) + "." + random.nextInt(100);
            case BOOLEAN -> Boolean.toString(random.nextBoolean());
            case DATE -> "'" + LocalDate.ofEpochDay(18_000 + random.nextInt(3000)) + "'";
            case TIMESTAMP ->
                "'" + LocalDate.ofEpochDay(18_000 + random.nextInt(3000)) + " " + (10 + random.nextInt(14)) + ":"
                        + (10 + random.nextInt(50)) + ":00'";
        };
    }
}
