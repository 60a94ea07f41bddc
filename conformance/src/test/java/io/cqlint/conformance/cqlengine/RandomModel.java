package io.cqlint.conformance.cqlengine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A cqlengine model with a random key, and random ordinary, static, indexed and collection columns. */
final class RandomModel {
    enum Role {
        PARTITION,
        CLUSTERING,
        STATIC,
        REGULAR
    }

    /** @param value a Python expression that fits it */
    record Attribute(String name, String type, String value, Role role, boolean indexed) {
        boolean isCollection() {
            return type.contains("(");
        }
    }

    private static final Map<String, String> SCALARS = new TreeMap<>(Map.of(
            "Text", "'a'",
            "Integer", "1",
            "BigInt", "2",
            "UUID", "ID",
            "TimeUUID", "ID",
            "DateTime", "NOW",
            "Boolean", "True",
            "Double", "1.5"));
    private static final Map<String, String> COLLECTIONS = new TreeMap<>(Map.of(
            "List(columns.Text", "['a']",
            "Set(value_type=columns.Text", "{'a'}",
            "Map(columns.Text, columns.Text", "{'a': 'a'}"));
    private static final List<String> NAMES = List.of(
            "town", "day", "ownerId", "order", "slot", "label", "size", "note", "kind", "seen_at", "tags", "rank");

    final String name;
    final List<Attribute> attributes = new ArrayList<>();
    final List<String> lines = new ArrayList<>();
    final boolean counts;

    private final Random random;
    private final Deque<String> unused;

    RandomModel(int number, Random random) {
        this.name = List.of("ParcelLog", "HTTPEvent", "locker_Door").get(number % 3) + number;
        this.random = random;
        this.counts = number % 6 == 5;
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        this.unused = new ArrayDeque<>(names);
        boolean inherits = random.nextInt(3) == 0;
        lines.add("class " + (inherits ? "Base" + number : name) + "(Model):");
        if (inherits) {
            lines.add("    __abstract__ = True");
        }
        int partition = 1 + random.nextInt(2);
        for (int i = 0; i < partition; i++) {
            scalar(Role.PARTITION, partition == 1 && random.nextBoolean() ? "primary_key=True" : "partition_key=True");
        }
        if (inherits) {
            lines.add("class " + name + "(Base" + number + "):");
        }
        lines.add(random.nextInt(3) == 0 ? "    __table_name__ = 'Named_" + number + "'" : "    pass");
        int clustering = random.nextInt(3);
        for (int i = 0; i < clustering; i++) {
            scalar(Role.CLUSTERING, "primary_key=True" + (random.nextBoolean() ? ", clustering_order='DESC'" : ""));
        }
        if (counts) {
            add("Counter", "1", Role.REGULAR, "");
        } else {
            addData(clustering > 0);
        }
    }

    private void addData(boolean clustered) {
        if (clustered && random.nextBoolean()) {
            scalar(Role.STATIC, "static=True");
        }
        scalar(Role.REGULAR, "");
        scalar(Role.REGULAR, random.nextBoolean() ? "index=True" : "");
        COLLECTIONS.forEach((type, value) -> {
            if (random.nextBoolean()) {
                add(type, value, Role.REGULAR, random.nextInt(4) == 0 ? "index=True" : "");
            }
        });
        if (random.nextInt(3) == 0) {
            lines.add("    __options__ = {'default_time_to_live': 7 * 86400}");
        }
    }

    private void scalar(Role role, String options) {
        String type = List.copyOf(SCALARS.keySet()).get(random.nextInt(SCALARS.size()));
        add(type, SCALARS.get(type), role, options);
    }

    private void add(String type, String value, Role role, String options) {
        Attribute attribute = new Attribute(unused.pop(), type, value, role, options.contains("index"));
        List<String> arguments = new ArrayList<>(List.of(options));
        if (random.nextInt(5) == 0) {
            arguments.add("db_field='db_" + attribute.name() + "'");
        }
        if (!attribute.isCollection() && !counts && random.nextInt(8) == 0) {
            arguments.add("default=" + value);
        }
        arguments.remove("");
        String opening = !attribute.isCollection() ? "(" : arguments.isEmpty() ? "" : ", ";
        lines.add("    " + attribute.name() + " = columns." + type + opening + String.join(", ", arguments) + ")");
        attributes.add(attribute);
    }

    List<Attribute> of(Role... roles) {
        return attributes.stream()
                .filter(attribute -> List.of(roles).contains(attribute.role()))
                .toList();
    }
}
