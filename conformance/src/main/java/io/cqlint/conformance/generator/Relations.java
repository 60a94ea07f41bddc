package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** WHERE and IF clauses. */
final class Relations {
    private final World world;
    private final Dice dice;
    private final Terms terms;

    Relations(World world, Terms terms) {
        this.world = world;
        this.dice = world.dice;
        this.terms = terms;
    }

    /** Equalities, and now and then an IN. */
    List<String> fixing(Layout table, List<Field> columns, int inChance) {
        List<String> relations = new ArrayList<>();
        for (Field column : columns) {
            relations.add(
                    dice.slip()
                            ? arbitrary(table, column)
                            : dice.percent(inChance)
                                    ? column + " IN " + terms.several(column.shape())
                                    : world.column(table, column) + " = " + terms.of(column.shape()));
        }
        return relations;
    }

    /** A prefix of the clustering key, which may end in a range or a tuple. */
    List<String> slice(Layout table) {
        List<Field> clustering = table.clustering();
        int fixed = dice.between(0, clustering.size());
        List<String> relations = fixing(table, clustering.subList(0, fixed), 12);
        if (fixed < clustering.size() && dice.percent(60)) {
            if (dice.percent(30)) {
                List<Field> columns = clustering.subList(fixed, dice.between(fixed + 1, clustering.size()));
                String operator = dice.of("=|IN|>|>=|>");
                relations.add(tuple(columns, operator));
                if (operator.startsWith(">") && dice.percent(40)) {
                    relations.add(tuple(columns.subList(0, dice.between(1, columns.size())), dice.of("<|<=")));
                }
            } else {
                Field column = clustering.get(fixed);
                relations.addAll(range(column.name(), column.shape()));
            }
        }
        return relations;
    }

    List<String> tokenRange(Layout table) {
        String subject = "token(" + Field.names(dice.disturb(table.partition())) + ")";
        if (dice.percent(40)) {
            String key = terms.each(table.partition().stream().map(Field::shape).toList(), 1);
            return new ArrayList<>(List.of(subject + " " + dice.of(">|<=|=", "!=|IN|LIKE") + " token(" + key + ")"));
        }
        return range(subject, Shape.of("bigint"));
    }

    private List<String> range(String subject, Shape shape) {
        List<String> bounds = new ArrayList<>();
        for (String operators : dice.some(List.of(">|>=", "<|<="), 1, 2)) {
            bounds.add(subject + " " + dice.of(operators, "=|>|<|!=") + " " + terms.of(shape));
        }
        return bounds;
    }

    private String tuple(List<Field> columns, String operator) {
        List<Field> named = dice.disturb(columns);
        Supplier<String> row = () -> terms.binds() && dice.percent(30)
                ? terms.marker()
                : "(" + terms.each(named.stream().map(Field::shape).toList(), 1) + ")";
        String value = !operator.equals("IN")
                ? row.get()
                : terms.binds() && dice.percent(30)
                        ? terms.marker()
                        : "(" + dice.list(dice.slip() ? 0 : 1, 2, row) + ")";
        return "(" + Field.names(named) + ") " + (dice.rareSlip() ? dice.of("!=|CONTAINS|LIKE|IN|=") : operator) + " "
                + value;
    }

    /** A restriction of a form that suits the column's type. */
    List<String> filter(Layout table, Field column) {
        Shape shape = column.shape();
        if (dice.slip()) {
            return List.of(arbitrary(table, column));
        }
        if (shape.isCollection() && (shape.isMultiCell() || dice.percent(40))) {
            return List.of(inside(column, shape.is("map") ? dice.below(shape.frozen() ? 2 : 3) : 0));
        }
        if (shape.is("text|varchar|ascii") && table.indexed().contains(column) && dice.percent(15)) {
            return List.of(column + " LIKE " + pattern());
        }
        if (world.uses(10, Release.V4_1)) {
            return List.of(column + " IN " + terms.several(shape));
        }
        return dice.percent(30) && !shape.holdsDuration()
                ? range(column.name(), shape)
                : List.of(column + " = " + terms.of(shape));
    }

    private String pattern() {
        return terms.binds() ? terms.marker() : dice.of("'a%'|'ab'|'ab%'", "'%a'|'%a%'|'%'|''|'%%'|'a%b'|1|null");
    }

    private String inside(Field column, int form) {
        Shape shape = column.shape();
        Shape key = shape.is("map") ? shape.part(0) : Shape.INT;
        Shape element = shape.parts().isEmpty() ? shape : shape.element();
        return switch (form) {
            case 0 -> column + " CONTAINS " + terms.of(element);
            case 1 -> column + " CONTAINS KEY " + terms.of(key);
            default ->
                column + "[" + terms.of(key) + "] " + dice.of("=", "=|>|<=|!=|IN|CONTAINS") + " " + terms.of(element);
        };
    }

    String arbitrary(Layout table, Field column) {
        Shape shape = column.shape();
        return switch (dice.below(12)) {
            case 0 -> inside(column, dice.below(3));
            case 1 -> column + " IN " + terms.several(shape);
            case 2 -> column + " LIKE " + pattern();
            case 3 ->
                column + " "
                        + dice.of("IS NOT NULL|IS NOT NULL|IS NULL|= null|> null|IN (null)|NOT IN (1)|BETWEEN 1 AND 2");
            case 4, 5 ->
                tuple(
                        dice.percent(50)
                                ? List.of(column)
                                : dice.some(dice.percent(60) ? table.key() : table.all(), 1, 3),
                        dice.of("=|>|<=|IN"));
            case 6 -> dice.pick(tokenRange(table));
            case 7 -> dice.percent(50) ? "(" + column + " = " + terms.of(shape) + ")" : userField(column, "=");
            default -> column + " " + dice.of("=|<|<=|>|>=|!=") + " " + terms.of(shape);
        };
    }

    private String userField(Field column, String operator) {
        Shape shape = column.shape();
        if (!shape.isUserType() || dice.rareSlip()) {
            return column + ".missing " + operator + " 1";
        }
        int field = dice.below(shape.parts().size());
        return column + "." + shape.fields().get(field) + " " + test(operator, shape.part(field));
    }

    private String test(String operator, Shape shape) {
        return operator + " "
                + (operator.equals("IN") ? terms.several(shape) : dice.percent(8) ? "null" : terms.of(shape));
    }

    String where(Layout table, List<String> meant) {
        List<String> relations = dice.disturb(meant);
        while (dice.slip()) {
            relations.add(arbitrary(table, world.anyColumn(table)));
        }
        if (dice.percent(15)) {
            relations = dice.some(relations, relations.size(), relations.size());
        }
        return relations.isEmpty() ? "" : " WHERE " + String.join(" AND ", relations);
    }

    String condition(Layout table, List<Field> columns) {
        if (columns.isEmpty() || dice.percent(30)) {
            return " IF " + dice.of("EXISTS", "NOT EXISTS|EXISTS AND a = 1");
        }
        List<String> conditions = new ArrayList<>();
        for (Field meant : dice.disturb(dice.some(columns, 1, 2))) {
            Field column = world.column(table, meant);
            Shape shape = column.shape();
            String operator = dice.of(shape.holdsDuration() && !dice.slip() ? "=|!=|IN" : "=|=|!=|<|>=|IN");
            if (dice.slip()) {
                conditions.add(arbitrary(table, column));
            } else if (shape.isUserType() && dice.percent(60)) {
                conditions.add(userField(column, operator));
            } else if (shape.isCollection() && world.uses(25, Release.V4_1)) {
                conditions.add(inside(column, shape.is("map") ? dice.below(2) : 0));
            } else if (shape.is("list|map") && dice.percent(50)) {
                String key = shape.is("map") ? terms.of(shape.part(0)) : terms.integer("0|1", "-1|null|'a'|1.5");
                conditions.add(column + "[" + key + "] " + test(operator, shape.element()));
            } else {
                conditions.add(column + " " + test(operator, shape));
            }
        }
        return " IF " + String.join(" AND ", conditions);
    }
}
