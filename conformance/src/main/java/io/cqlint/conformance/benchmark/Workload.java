package io.cqlint.conformance.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A seeded stream of an application's statements. The same seed gives the same statements as CQL and as PostgreSQL.
 * About one in fifty has a finding.
 */
final class Workload {
    /** The forms of {@link #onWholeRow} for each table. */
    static final int ROW_SHAPES = 3;

    private final Random random;
    private final boolean sql;
    private final List<Model> tables = new ArrayList<>();
    private int markers;
    private boolean prepared;

    Workload(long seed, int tableCount, boolean sql) {
        this.random = new Random(seed);
        this.sql = sql;
        for (int i = 0; i < tableCount; i++) {
            tables.add(Model.random(random, i));
        }
    }

    List<Model> tables() {
        return tables;
    }

    String schema() {
        return tables.stream().map(table -> table.create(sql)).collect(Collectors.joining("\n"));
    }

    String statements(int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            if (random.nextInt(20) == 0) {
                text.append("-- ")
                        .append(Model.word(random))
                        .append(" of each ")
                        .append(Model.word(random))
                        .append('\n');
            }
            text.append(statement()).append(";\n");
        }
        return text.toString();
    }

    /** One line, without a semicolon. */
    String statement() {
        Model table = tables.get(random.nextInt(tables.size()));
        markers = 0;
        prepared = random.nextBoolean();
        int kind = random.nextInt(100);
        if (kind < 2) {
            return faulty();
        }
        if (kind < 48) {
            return select(table);
        }
        if (kind < 72) {
            return insert(table, some(table.regular()));
        }
        String where = " WHERE " + equalities(table.key(), " AND ");
        return kind < 94
                ? "UPDATE " + table.name() + " SET " + equalities(some(table.regular()), ", ") + where
                : "DELETE FROM " + table.name() + where;
    }

    /** A faultless statement with literal values. */
    String onWholeRow() {
        Model table = tables.get(random.nextInt(tables.size()));
        prepared = false;
        return switch (random.nextInt(ROW_SHAPES)) {
            case 0 -> insert(table, table.regular());
            case 1 ->
                "UPDATE " + table.name() + " SET " + equalities(table.regular(), ", ") + " WHERE "
                        + equalities(table.key(), " AND ");
            default -> "SELECT * FROM " + table.name() + " WHERE " + equalities(table.key(), " AND ");
        };
    }

    private String insert(Model table, List<Model.Field> regular) {
        List<Model.Field> fields =
                Stream.concat(table.key().stream(), regular.stream()).toList();
        return "INSERT INTO " + table.name() + " (" + Model.names(fields) + ") VALUES ("
                + fields.stream().map(this::value).collect(Collectors.joining(", ")) + ")";
    }

    private String select(Model table) {
        String selection = switch (random.nextInt(8)) {
            case 0 -> "*";
            case 1 -> "count(*)";
            case 2 -> "max(" + table.regular().get(0).name() + ") AS highest";
            default -> Model.names(some(table.regular()));
        };
        String query =
                "SELECT " + selection + " FROM " + table.name() + " WHERE " + equalities(table.partition(), " AND ");
        if (table.clustering().isEmpty()) {
            return query;
        }
        Model.Field first = table.clustering().get(0);
        return query
                + switch (random.nextInt(4)) {
                    case 0 ->
                        " AND " + first.name() + " >= " + value(first) + " AND " + first.name() + " < " + value(first);
                    case 1 ->
                        " AND " + first.name() + " IN (" + value(first) + ", " + value(first) + ", " + value(first)
                                + ")";
                    case 2 ->
                        " AND " + first.name() + " > " + value(first) + " ORDER BY " + first.name() + " DESC LIMIT "
                                + (1 + random.nextInt(500));
                    default -> " AND " + equalities(table.clustering(), " AND ");
                };
    }

    /** A statement with one of the commonest faults. */
    String faulty() {
        Model table = tables.get(random.nextInt(tables.size()));
        String from = " FROM " + table.name();
        String where = " WHERE " + equalities(table.partition(), " AND ");
        return switch (random.nextInt(5)) {
            case 0 -> "SELECT *" + from + " WHERE " + equalities(table.regular().subList(0, 1), "");
            case 1 -> "SELECT " + table.regular().get(0).name() + "s" + from + where;
            case 2 ->
                "SELECT *" + from + where + " ORDER BY "
                        + table.regular().get(0).name();
            case 3 -> "SELECT *" + from + where + " OR " + equalities(table.partition(), " AND ");
            default -> "SELECT *" + from;
        };
    }

    private List<Model.Field> some(List<Model.Field> fields) {
        int start = random.nextInt(fields.size());
        return fields.subList(start, Math.min(fields.size(), start + 1 + random.nextInt(4)));
    }

    private String equalities(List<Model.Field> fields, String separator) {
        return fields.stream().map(field -> field.name() + " = " + value(field)).collect(Collectors.joining(separator));
    }

    private String value(Model.Field field) {
        return !prepared ? Model.literal(random, field.kind(), sql) : sql ? "$" + ++markers : "?";
    }
}
