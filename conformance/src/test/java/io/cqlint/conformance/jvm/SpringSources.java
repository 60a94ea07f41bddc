package io.cqlint.conformance.jvm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/** A seeded Spring Data entity, and a repository with one method on each line. */
final class SpringSources {
    static final int FIRST_METHOD_LINE = 2;

    private static final List<String> KEYWORDS = List.of(
            "In",
            "IsIn",
            "GreaterThan",
            "GreaterThanEqual",
            "LessThan",
            "LessThanEqual",
            "After",
            "Before",
            "Between",
            "Is",
            "Equals",
            "Not",
            "IsNull",
            "NotIn",
            "IgnoreCase");

    private final RandomEntity entity;
    private final Random random;
    private final boolean hasKeyClass;
    private final RandomEntity.Item embedded;

    SpringSources(RandomEntity entity, Random random) {
        this.entity = entity;
        this.random = random;
        this.hasKeyClass = entity.key().size() > 1 && random.nextBoolean();
        this.embedded = random.nextInt(3) == 0 ? entity.values().get(0) : null;
    }

    String entity() {
        List<String> key = new ArrayList<>();
        for (RandomEntity.Item item : entity.key()) {
            String role = entity.partition().contains(item)
                    ? "type = PrimaryKeyType.PARTITIONED"
                    : "ordering = Ordering." + pick("ASCENDING", "DESCENDING");
            key.add((entity.key().size() == 1
                            ? "@PrimaryKey(" + givenName(item) + ") "
                            : "@PrimaryKeyColumn(name = " + givenName(item) + ", ordinal = " + key.size() + ", " + role
                                    + ") ")
                    + field(item));
        }
        Collections.shuffle(key, random);
        StringBuilder body = new StringBuilder(
                hasKeyClass
                        ? "@PrimaryKey Key key;\n@PrimaryKeyClass public static class Key {\n" + String.join("", key)
                                + "}\n"
                        : String.join("", key));
        for (RandomEntity.Item item : entity.values()) {
            boolean isStatic = !entity.clustering().isEmpty() && !item.equals(embedded) && random.nextInt(8) == 0;
            String column = "@Column(value = " + givenName(item) + ", isStatic = " + isStatic + ") "
                    + pick("", "", "", "", "@Indexed ", "@SaiIndexed ")
                            .replace(item.javaType().equals("String") ? "\n" : "Sai", "")
                    + field(item);
            body.append(
                    item.equals(embedded)
                            ? "@Embedded.Nullable(\"to_\") Part part;\npublic static class Part {\n" + column + "}\n"
                            : column);
        }
        return RandomEntity.IMPORTS + "import org.springframework.data.cassandra.core.mapping.*;\n"
                + "import org.springframework.data.cassandra.core.cql.*;\n"
                + pick(
                        "@Table",
                        "@Table(\"" + entity.name().toLowerCase(Locale.ROOT) + "_rows\")",
                        "@Table(\"" + entity.name() + "s\")")
                + " public class " + entity.name() + " {\n" + body
                + "@org.springframework.data.annotation.Transient int score;\nstatic int made;\n}\n";
    }

    private String givenName(RandomEntity.Item item) {
        return '"' + pick("", "", "", item.name().toLowerCase(Locale.ROOT) + "_c", item.name()) + '"';
    }

    private static String field(RandomEntity.Item item) {
        return item.javaType() + " " + item.name() + ";\n";
    }

    /** By the names of the methods, in the order of their lines. */
    Map<String, String> methods(int count) {
        Map<String, String> methods = new LinkedHashMap<>();
        while (methods.size() < count) {
            String subject = pick(
                    "find",
                    "findAll",
                    "read",
                    "stream",
                    "findFirst",
                    "findTop3",
                    "findDistinct",
                    "count",
                    "exists",
                    "delete");
            List<String> parameters = new ArrayList<>();
            StringJoiner predicate = new StringJoiner(random.nextInt(40) == 0 ? "Or" : "And");
            List<RandomEntity.Item> items = entity.restricted(random);
            for (RandomEntity.Item item : items) {
                String keyword =
                        random.nextInt(item.equals(items.get(items.size() - 1)) ? 2 : 12) == 0 ? keyword(item) : "";
                predicate.add(path(item) + keyword);
                addParameters(item, keyword, parameters);
            }
            String order =
                    random.nextInt(5) == 0 ? "OrderBy" + path(entity.sorted(random)) + pick("Asc", "Desc", "") : "";
            String name = subject + "By" + predicate + order;
            String result = switch (subject) {
                case "count" -> "long";
                case "exists" -> "boolean";
                case "delete" -> "void";
                default -> "List<" + entity.name() + ">";
            };
            methods.putIfAbsent(
                    name,
                    pick("", "", "", "", "", "@AllowFiltering ", "@Query(allowFiltering = true) ") + result + " " + name
                            + "(" + String.join(", ", parameters) + ");");
        }
        return methods;
    }

    String repository(Collection<String> methods) {
        return RandomEntity.IMPORTS + "import org.springframework.data.cassandra.repository.*; public interface "
                + entity.name() + "Repository extends CassandraRepository<" + entity.name() + ", Object> {\n"
                + String.join("\n", methods) + "\n}\n";
    }

    private String keyword(RandomEntity.Item item) {
        if (item.javaType().contains("<")) {
            return pick("Containing", "Contains", "");
        }
        if (item.javaType().equals("String") && random.nextInt(4) == 0) {
            return pick("Like", "StartingWith", "EndingWith", "Containing");
        }
        return item.javaType().equals("boolean") && random.nextBoolean()
                ? pick("True", "IsFalse")
                : RandomEntity.pick(KEYWORDS, random);
    }

    private String path(RandomEntity.Item item) {
        String owner = hasKeyClass && entity.key().contains(item) ? "Key" : item.equals(embedded) ? "Part" : "";
        return (owner.isEmpty() ? "" : owner + pick("", "_"))
                + (random.nextInt(60) == 0 ? pick("Score", "Colour") : item.capitalized());
    }

    private static void addParameters(RandomEntity.Item item, String keyword, List<String> parameters) {
        int count = keyword.equals("Between") ? 2 : keyword.matches("True|IsFalse|IsNull") ? 0 : 1;
        String type = keyword.endsWith("In")
                ? item.javaType() + "[]"
                : keyword.startsWith("Contain") ? "String" : item.javaType();
        for (int i = 0; i < count; i++) {
            parameters.add(type.replaceFirst("^int\\[", "Integer[")
                            .replaceFirst("^boolean\\[", "Boolean[")
                            .replaceFirst("^double\\[", "Double[")
                    + " p" + parameters.size());
        }
    }

    private String pick(String... choices) {
        return RandomEntity.pick(List.of(choices), random);
    }
}
