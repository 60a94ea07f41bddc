package io.cqlint.conformance.cqlengine;

import io.cqlint.conformance.cqlengine.RandomModel.Attribute;
import io.cqlint.conformance.cqlengine.RandomModel.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Writes uses of a model that are valid but for an occasional slip. */
final class RandomQueries {
    private final RandomModel model;
    private final Random random;

    RandomQueries(RandomModel model, Random random) {
        this.model = model;
        this.random = random;
    }

    String next() {
        return switch (random.nextInt(10)) {
            case 0 -> create();
            case 1, 2 -> update();
            case 3 -> restricted(false) + conditions() + ".delete()";
            default -> select();
        };
    }

    private String select() {
        String query = chance(8) ? model.name + ".objects.all()" : restricted(false);
        List<Attribute> clustering = model.of(Role.CLUSTERING);
        if (chance(30)) {
            String column = clustering.isEmpty() || chance(25)
                    ? name(any())
                    : clustering.get(0).name();
            query += ".order_by('" + (chance(50) ? "-" : "") + column + "')";
        }
        query += chance(25) ? ".allow_filtering()" : "";
        query += chance(20) ? ".limit(" + pick(List.of("5", "None", "10 * 10")) + ")" : "";
        if (chance(8)) {
            query += ".only(['" + name(pick(model.of(Role.REGULAR))) + "'])";
        } else if (chance(6)) {
            return "list(" + query + ".distinct())";
        }
        return pick(List.of("list(%s)", "%s.first()", "%s.count()", "%s.get()", "[row for row in %s]"))
                .formatted(query);
    }

    /** @param wholeKey the statement needs every key column */
    private String restricted(boolean wholeKey) {
        List<String> lookups = new ArrayList<>();
        List<Attribute> partition = model.of(Role.PARTITION);
        if (chance(4)) {
            String values = partition.stream().map(Attribute::value).collect(Collectors.joining(", "));
            lookups.add("pk__token__gt=Token(" + values + ")");
        } else {
            partition.stream().filter(key -> !chance(10)).forEach(key -> lookups.add(lookup(key, chance(20))));
        }
        for (Attribute key : model.of(Role.CLUSTERING)) {
            if (chance(wholeKey ? 92 : 60)) {
                lookups.add(lookup(key, chance(wholeKey ? 12 : 40)));
            }
        }
        if (chance(wholeKey ? 6 : 25)) {
            lookups.add(lookup(pick(model.of(Role.REGULAR, Role.STATIC)), chance(30)));
        }
        String head = model.name + pick(List.of(".objects", ".objects.filter", ".filter", ".all().filter"));
        return head + "(" + String.join(chance(20) ? ").filter(" : ", ", lookups) + ")";
    }

    private String lookup(Attribute attribute, boolean other) {
        if (attribute.isCollection()) {
            return name(attribute) + (other ? "=" + attribute.value() : "__contains='a'");
        }
        String operator = other ? pick(List.of("__in", "__in", "__gt", "__lte", "__gte", "__ne")) : "";
        String value = attribute.value();
        return name(attribute) + operator + "=" + (operator.equals("__in") ? "[" + value + ", " + value + "]" : value);
    }

    private String create() {
        List<String> values = new ArrayList<>();
        for (Attribute attribute : model.attributes) {
            boolean key = attribute.role() == Role.PARTITION || attribute.role() == Role.CLUSTERING;
            if (model.counts || chance(key ? 88 : 60)) {
                values.add(name(attribute) + "=" + attribute.value());
            }
        }
        String options = model.counts ? "" : (chance(30) ? ".ttl(3600)" : "") + (chance(20) ? ".if_not_exists()" : "");
        return model.name + options + ".create(" + String.join(", ", values) + ")";
    }

    private String update() {
        Attribute target = chance(8) ? any() : pick(model.of(Role.REGULAR, Role.STATIC));
        List<String> operations = target.type().startsWith("List")
                ? List.of("", "__append", "__prepend")
                : target.type().startsWith("Set")
                        ? List.of("", "__add", "__remove")
                        : target.type().startsWith("Map") ? List.of("", "__update", "__remove") : List.of("");
        String operation = pick(operations);
        String value =
                operation.equals("__remove") ? "{'a'}" : !target.isCollection() && chance(10) ? "None" : target.value();
        String ttl = chance(25) ? ".ttl(" + pick(List.of("60", "24 * 3600", "24 * 3600", "700000000")) + ")" : "";
        return restricted(true) + ttl + conditions() + ".update(" + name(target) + operation + "=" + value + ")";
    }

    private String conditions() {
        Attribute tested = chance(20) ? any() : pick(model.of(Role.REGULAR, Role.STATIC));
        return (chance(20) ? ".iff(" + name(tested) + "=" + tested.value() + ")" : "")
                + (chance(10) ? ".if_exists()" : "");
    }

    private String name(Attribute attribute) {
        return attribute.name() + (chance(2) ? "x" : "");
    }

    private Attribute any() {
        return pick(model.attributes);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
