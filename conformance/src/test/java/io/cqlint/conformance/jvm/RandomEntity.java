package io.cqlint.conformance.jvm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The properties of a seeded entity, before any mapper's annotations. */
record RandomEntity(String name, List<Item> partition, List<Item> clustering, List<Item> values) {
    record Item(String name, String javaType, String cqlType) {
        String capitalized() {
            return Character.toUpperCase(name.charAt(0)) + name.substring(1);
        }
    }

    static final String IMPORTS = "package app; import java.math.*; import java.time.*; import java.util.*; ";

    private static final List<String> NAMES = List.of(
            "town",
            "depot",
            "openedOn",
            "parcelId",
            "maxGrams",
            "carrier",
            "owner",
            "slot2",
            "lastURL",
            "orderNo",
            "brand",
            "origin",
            "isoCode",
            "day",
            "doorCount",
            "android",
            "inbox");
    private static final List<String> SCALARS = List.of(
            "String/text",
            "String/text",
            "int/int",
            "Long/bigint",
            "UUID/uuid",
            "Instant/timestamp",
            "LocalDate/date",
            "boolean/boolean",
            "BigDecimal/decimal",
            "double/double");
    private static final List<String> COLLECTIONS =
            List.of("List<String>/list<text>", "Set<String>/set<text>", "Map<String, String>/map<text, text>");

    static RandomEntity of(String name, Random random) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        return new RandomEntity(
                name,
                items(1 + random.nextInt(2), names, 0, random),
                items(random.nextInt(4), names, 0, random),
                items(2 + random.nextInt(3), names, 25, random));
    }

    private static List<Item> items(int count, List<String> names, int collectionPercent, Random random) {
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String[] type = pick(random.nextInt(100) < collectionPercent ? COLLECTIONS : SCALARS, random)
                    .split("/", 2);
            items.add(new Item(names.remove(0), type[0], type[1]));
        }
        return items;
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    List<Item> key() {
        return Stream.concat(partition.stream(), clustering.stream()).toList();
    }

    List<Item> all() {
        return Stream.concat(key().stream(), values.stream()).toList();
    }

    /** What a query restricts: mostly a beginning of the key, sometimes with a column lost or added. */
    List<Item> restricted(Random random) {
        List<Item> items = new ArrayList<>(key().subList(0, partition.size() + random.nextInt(clustering.size() + 1)));
        if (random.nextInt(8) == 0) {
            items.remove(random.nextInt(items.size()));
        }
        Item extra = pick(all(), random);
        if ((items.isEmpty() || random.nextInt(4) == 0) && !items.contains(extra)) {
            items.add(extra);
        }
        return items;
    }

    /** What a query sorts by: mostly the first clustering column. */
    Item sorted(Random random) {
        return clustering.isEmpty() || random.nextInt(3) == 0 ? pick(all(), random) : clustering.get(0);
    }
}
