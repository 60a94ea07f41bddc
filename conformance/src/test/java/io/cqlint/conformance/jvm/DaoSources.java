package io.cqlint.conformance.jvm;

import com.datastax.oss.driver.api.mapper.entity.naming.NamingConvention;
import com.datastax.oss.driver.internal.mapper.processor.entity.BuiltInNameConversions;
import com.datastax.oss.driver.internal.mapper.processor.util.Capitalizer;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded entity of the DataStax mapper, its table, and a DAO with one method on each line. */
final class DaoSources {
    static final int FIRST_METHOD_LINE = 3;

    private static final String IMPORTS =
            RandomEntity.IMPORTS + "\nimport com.datastax.oss.driver.api.mapper.annotations.*; "
                    + "import com.datastax.oss.driver.api.core.*; import com.datastax.oss.driver.api.mapper.entity.naming.*; ";

    private final RandomEntity entity;
    private final Random random;
    private final NamingConvention convention;
    private final RandomEntity.Item renamed;

    DaoSources(RandomEntity entity, Random random) {
        this.entity = entity;
        this.random = random;
        this.convention = RandomEntity.pick(List.of(NamingConvention.values()), random);
        this.renamed = RandomEntity.pick(entity.all(), random);
    }

    String entity() {
        boolean isRecord = random.nextBoolean();
        List<String> members = new ArrayList<>();
        for (RandomEntity.Item item : entity.all()) {
            String declared = (entity.partition().contains(item)
                            ? "@PartitionKey(" + entity.partition().indexOf(item) + ") "
                            : "")
                    + (entity.clustering().contains(item)
                            ? "@ClusteringColumn(" + entity.clustering().indexOf(item) + ") "
                            : "")
                    + (item.equals(renamed) ? "@CqlName(\"Other_Name\") " : "")
                    + item.javaType() + " " + item.name();
            members.add(isRecord ? declared : declared + "; " + accessors(item));
        }
        if (!isRecord) {
            Collections.shuffle(members, random);
        }
        return IMPORTS + "@Entity @NamingStrategy(convention = NamingConvention." + convention + ")\npublic "
                + (isRecord
                        ? "record " + entity.name() + "(" + String.join(",\n", members) + ") {}\n"
                        : "class " + entity.name() + " {\n" + String.join("\n", members)
                                + "\nint hidden;\npublic int getScore() { return 0; }\n}\n");
    }

    private static String accessors(RandomEntity.Item item) {
        return "public %1$s get%3$s() { return %2$s; } public void set%3$s(%1$s v) { %2$s = v; }"
                .formatted(item.javaType(), item.name(), item.capitalized());
    }

    /** With the names that the mapper's own code gives. */
    String table() {
        String columns = entity.all().stream()
                .map(item -> column(item) + " " + item.cqlType())
                .collect(Collectors.joining(", "));
        String clustering =
                entity.clustering().stream().map(item -> ", " + column(item)).collect(Collectors.joining());
        String partition = entity.partition().stream().map(this::column).collect(Collectors.joining(", "));
        return "CREATE TABLE " + name(Capitalizer.decapitalize(entity.name())) + " (" + columns + ", PRIMARY KEY (("
                + partition + ")" + clustering + "));";
    }

    private String column(RandomEntity.Item item) {
        return item.equals(renamed) ? "other_name" : name(item.name());
    }

    private String name(String javaName) {
        return Cql.quote(Cql.storedName(BuiltInNameConversions.toCassandraName(javaName, convention)));
    }

    String dao(int methods) {
        return IMPORTS + "@Dao public interface " + entity.name() + "Dao {\n"
                + IntStream.range(0, methods)
                        .mapToObj(i -> method("m" + i) + ";\n")
                        .collect(Collectors.joining()) + "}\n";
    }

    private String method(String name) {
        String rows = "PagingIterable<" + entity.name() + "> " + name;
        String whole = "void " + name + "(" + entity.name() + " entity)";
        String owner = "entityClass = " + entity.name() + ".class";
        return switch (random.nextInt(9)) {
            case 0, 1 -> "@Select(" + selectOptions("limit = \"5\"") + ") " + rows + keyParameters();
            case 2, 3 -> "@Select(" + selectOptions("customWhereClause = " + where()) + ") " + rows + "()";
            case 4 ->
                "@Insert("
                        + pick(
                                "",
                                "ttl = \"60\"",
                                "ifNotExists = true",
                                "ifNotExists = true, timestamp = \"1\"",
                                "ttl = \"999999999\"")
                        + ") " + whole;
            case 5 ->
                "@Update("
                        + pick(
                                "",
                                "ttl = \"60\"",
                                "ifExists = true",
                                "customWhereClause = " + where(),
                                "customIfClause = " + where())
                        + ") " + whole;
            case 6 -> "@Delete(" + owner + pick("", ", ifExists = true") + ") void " + name + keyParameters();
            case 7 -> "@Delete(" + owner + ", customWhereClause = " + where() + ") void " + name + "(int unused)";
            default -> "@Query(\"SELECT * FROM ${qualifiedTableId} WHERE \" + " + where() + ") " + rows + "()";
        };
    }

    private String selectOptions(String first) {
        return first
                + pick("", "", ", orderBy = " + literal(column(entity.sorted(random)) + pick(" ASC", " DESC")))
                + pick(
                        "",
                        "",
                        "",
                        ", groupBy = {" + literal(column(RandomEntity.pick(entity.key(), random))) + "}",
                        ", perPartitionLimit = \"2\"")
                + pick("", "", "", ", allowFiltering = true");
    }

    private String keyParameters() {
        int count =
                entity.partition().size() + random.nextInt(entity.clustering().size() + 1);
        return entity.key().subList(0, count).stream()
                .map(item -> item.javaType() + " " + item.name())
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private String where() {
        List<RandomEntity.Item> items = entity.restricted(random);
        StringJoiner where = new StringJoiner(" AND ");
        for (RandomEntity.Item item : items) {
            String operator = item.equals(items.get(items.size() - 1)) ? pick(" = ", " = ", " > ", " IN ") : " = ";
            where.add((random.nextInt(30) == 0 ? "colour" : column(item)) + operator + ":v" + items.indexOf(item));
        }
        return literal(where.toString());
    }

    private static String literal(String text) {
        return '"' + text.replace("\"", "\\\"") + '"';
    }

    private String pick(String... choices) {
        return RandomEntity.pick(List.of(choices), random);
    }
}
