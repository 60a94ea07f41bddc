package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import io.cqlint.conformance.generator.World.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a SELECT lists. */
final class Selectors {
    private final World world;
    private final Dice dice;
    private final Terms terms;
    private final RandomShapes shapes;

    Selectors(World world, Terms terms) {
        this.world = world;
        this.dice = world.dice;
        this.terms = terms;
        this.shapes = new RandomShapes(world);
    }

    String list(Layout table) {
        if (dice.percent(35)) {
            return dice.of(
                    "*|*|*|*|count(*)|COUNT(1)",
                    "*, a|count(2)|count()|count(*) + 1|max(*)|count(DISTINCT a)|1|null|now()|?");
        }
        return dice.list(1, 3, () -> one(table) + (dice.percent(10) ? " AS " + world.newFieldName(List.of()) : ""));
    }

    private String one(Layout table) {
        if (dice.slip()) {
            return arbitrary(table, 0);
        }
        Field column = world.anyColumn(table);
        return dice.percent(55) ? column.name() : derived(table, column);
    }

    private String derived(Layout table, Field column) {
        Shape shape = column.shape();
        List<String> forms = new ArrayList<>(List.of("toJson(@)|count(@)"));
        if (table.values().contains(column) && (!shape.isMultiCell() || world.has(Release.V5_0))) {
            forms.add("ttl(@)|WRITETIME(@)");
        }
        if (shape.parts().isEmpty() && !shape.is("blob|duration")) {
            forms.add("CAST(@ AS text)|min(@)|max(@)|" + shape + "AsBlob(@)");
        }
        if (shape.isNumber() || shape.is("counter")) {
            forms.add("sum(@)|avg(@)|CAST(@ AS double)|avg(CAST(@ AS float))");
            add(forms, Release.V4_0, "@ + 1|@ * @|-@|(@ - 2) / 3|@ % 2|sum(@) + 1|@ + 1.5");
            add(forms, Release.V5_0, "abs(@)|round(@)|exp(@)|mask_default(@)|mask_replace(@, 0)");
        } else if (shape.is("timeuuid|timestamp|date")) {
            forms.add("toUnixTimestamp(@)|" + (shape.is("date") ? "toTimestamp(@)" : "toDate(@)|CAST(@ AS date)"));
            add(forms, Release.V4_0, shape.is("timeuuid") ? "toTimestamp(@) - 1h" : "@ + 1d|@ - 2mo");
        } else if (shape.isUserType()) {
            forms.add("@." + dice.pick(shape.fields()));
        } else if (shape.isCollection()) {
            add(
                    forms,
                    Release.V5_0,
                    "collection_count(@)|" + (shape.is("map") ? "map_keys(@)|map_values(@)" : "collection_max(@)"));
            if (!shape.is("list")) {
                add(forms, Release.V4_0, "@[" + bound(shape.part(0)) + "]");
                add(
                        forms,
                        Release.V4_0,
                        "@[" + bound(shape.part(0)) + " .." + dice.maybe(50, " " + bound(shape.part(0))) + "]");
            }
        } else if (shape.is("vector") && shape.part(0).is("float")) {
            forms.add("similarity_euclidean(@, " + terms.of(shape) + ")|similarity_dot_product(@, @)");
        } else if (shape.is("text|varchar|ascii")) {
            add(forms, Release.V5_0, "mask_inner(@, 1, 1)|mask_outer(@, 0, 2, '*')|mask_hash(@)|mask_null(@)");
        }
        add(forms, Release.V4_0, "(@, @)|[@]|(int) 1|(text) 'a'|(@)");
        forms.add("token(" + Field.names(table.partition()) + ")");
        for (Routine routine : Stream.concat(world.functions.stream(), world.aggregates.stream())
                .toList()) {
            if (!routine.parameters().isEmpty()
                    && routine.parameters().get(0).name().equals(shape.name())) {
                String rest = routine.parameters().stream()
                        .skip(1)
                        .map(part -> ", " + terms.of(part))
                        .collect(Collectors.joining());
                forms.add(world.qualify(routine.name()) + "(@" + rest + ")");
            }
        }
        return dice.of(dice.pick(forms)).replace("@", column.name());
    }

    private String bound(Shape key) {
        return terms.binds() ? terms.marker() : terms.literal(key, 2);
    }

    private void add(List<String> forms, Release since, String alternatives) {
        if (world.has(since) || dice.slip()) {
            forms.add(alternatives);
        }
    }

    /** Any form over any operands. */
    private String arbitrary(Layout table, int depth) {
        Field column = world.anyColumn(table);
        if (depth > 0 && dice.percent(depth == 1 ? 75 : 100)) {
            return dice.percent(70)
                    ? column.name()
                    : dice.percent(30) ? derived(table, column) : terms.of(shapes.simple());
        }
        Supplier<String> operand = () -> arbitrary(table, depth + 1);
        return switch (dice.below(12)) {
            case 0, 1 -> "CAST(" + operand.get() + " AS " + dice.of(RandomShapes.NATIVE + "|counter|list<int>") + ")";
            case 2 -> operand.get() + " " + dice.of("+|-|*|/|%") + " " + operand.get();
            case 3 -> column + dice.of("[1]|['a']|[1..2]|[..'b']|[..]|[null]|.id|.missing|[1][2]");
            case 4 -> dice.of("[%s]|{%s}|(%s)|-%s|{'a': %s}|{id: %s}").formatted(dice.list(1, 2, operand));
            case 5 ->
                "(" + (dice.percent(50) ? column.shape() : shapes.any()) + ") "
                        + (dice.percent(50) ? column.name() : terms.of(column.shape()));
            case 6 -> terms.of(column.shape());
            case 7 ->
                derived(table, new Field(column.name(), world.anyColumn(table).shape()));
            case 8 -> dice.of("ttl|writetime|max|sum|count|toJson") + "(" + derived(table, column) + ")";
            default -> dice.of(Calls.NAMES) + "(" + (dice.percent(65) ? operand.get() : dice.list(0, 3, operand)) + ")";
        };
    }
}
