package io.cqlint.extraction.framework.unread;

import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.unread.UnreadLibrary.Sign;
import java.util.List;

/** How each library that is not read shows in source code. */
public final class UnreadLibraries {
    private static final List<String> JVM = List.of("jvm");
    private static final List<String> SCALA = List.of("scala");
    private static final List<String> NODE = List.of("javascript");

    private static final String ENTITY_ANNOTATION = "@(?:Table|Entity)\\b";

    /** Data frames name the connector in a string, and need no import. */
    private static final String SPARK_FORMAT = "[\"']org\\.apache\\.spark\\.sql\\.cassandra[\"']";

    private static final List<String> SPARK_METHODS = List.of(
            "cassandraTable",
            "cassandraFormat",
            "saveToCassandra",
            "saveAsCassandraTable",
            "saveAsCassandraTableEx",
            "deleteFromCassandra",
            "joinWithCassandraTable",
            "leftJoinWithCassandraTable");
    private static final String SPARK_CALL = "\\b(?:" + String.join("|", SPARK_METHODS) + ")\\s*+[(\\[]";

    static final Sign ACHILLES = new Sign(List.of("archinnov"), "archinnov\\.achilles");
    static final Sign PHANTOM = new Sign(List.of("phantom"), "(?:outworkers|websudos)\\.phantom");
    static final Sign CHARYBDIS = new Sign(List.of("charybdis", "charybdis_macros"), "\\bcharybdis\\w*+::");
    static final Sign EXPRESS_CASSANDRA = new Sign(List.of("cassandra"), "express-cassandra[\"']");

    public static final List<Framework> ALL = List.of(
            // Quill serves SQL too, and its queries often import only the members of a context that another file makes.
            new UnreadLibrary(
                    "Quill",
                    SCALA,
                    new Sign(List.of("getquill"), "\\bCassandra\\w*Context\\b|getquill\\.[\\w.]*cassandra"),
                    new Sign(
                            List.of("quote", "query", "querySchema", "lift", "getquill"),
                            "(?s)\\A(?!.*(?:Jdbc|Postgres|Mysql)).*\\b(?:getquill|quote\\s*+[({]|query(?:Schema)?\\[|lift\\()"),
                    "(?<!def )\\b(?:run|stream)\\s*+[({](?!\\s*+\\))"),
            new UnreadLibrary(
                    "Phantom",
                    SCALA,
                    PHANTOM,
                    null,
                    "\\bextends (?:Cassandra)?Table\\[|(?<!def )\\bstoreRecords?\\("
                            + "|\\b(?:select|insert|update|delete)(?:\\([^()]*+\\))?\\s*+\\.(?:where|value|all|one|fetch|limit|count)\\b"),
            new UnreadLibrary(
                    "the Spark connector",
                    List.of("jvm", "python"),
                    new Sign(
                            List.of("spark", "pyspark_cassandra"),
                            "datastax\\.spark\\.connector|spark\\.sql\\.cassandra|pyspark_cassandra"),
                    new Sign(SPARK_METHODS, SPARK_CALL),
                    "(?<!def )" + SPARK_CALL + "|" + SPARK_FORMAT),
            // A sink that is given its query has it in a string, which is read.
            new UnreadLibrary(
                    "the Flink connector",
                    JVM,
                    new Sign(List.of("flink"), "apache\\.flink\\.[\\w.]*cassandra"),
                    null,
                    "\\bCassandraSink\\s*+\\.addSink\\((?![^;]{0,1000}?\\.setQuery\\()|\\bnew CassandraPojo(?:Sink|OutputFormat)\\b"),
            new UnreadLibrary(
                    "Beam's CassandraIO",
                    JVM,
                    new Sign(List.of("CassandraIO"), "apache\\.beam\\."),
                    null,
                    "\\bCassandraIO\\s*+\\.(?:<[\\w.]++>)?(?:read|readAll|write|delete)\\b"),
            new UnreadLibrary("Achilles", JVM, ACHILLES, null, ENTITY_ANNOTATION + "|\\b(?:crud|dsl|indexed)\\(\\)"),
            new UnreadLibrary(
                    "Astyanax",
                    JVM,
                    new Sign(List.of("astyanax"), "netflix\\.astyanax"),
                    null,
                    "(?<=\\.)(?:prepareQuery|prepareColumnMutation|withRow)\\("),
            new UnreadLibrary(
                    "Hector",
                    JVM,
                    new Sign(List.of("prettyprint"), "prettyprint\\.(?:hector|cassandra)"),
                    null,
                    "\\bcreate(?:Mutator|\\w*(?:Column|Slices?|Count|Counter)Query)\\("),
            new UnreadLibrary(
                    "Spring Data in Scala",
                    SCALA,
                    new Sign(List.of("springframework"), "data\\.cassandra\\.[\\w.]*mapping"),
                    null,
                    ENTITY_ANNOTATION),
            new UnreadLibrary(
                    "the DataStax mapper in Scala",
                    SCALA,
                    new Sign(List.of("datastax"), "datastax\\.[\\w.]*driver\\.[\\w.]*mapp(?:ing|er)\\b"),
                    null,
                    ENTITY_ANNOTATION),
            new UnreadLibrary(
                    "the Node.js driver's mapper",
                    NODE,
                    new Sign(List.of("Mapper", "forModel"), "[\"']cassandra-driver[\"'/]"),
                    null,
                    "\\bnew (?:[\\w.]*\\.)?Mapper\\([\\w.]++, *+[{\\w]|(?<=\\.)forModel\\("),
            new UnreadLibrary(
                    "express-cassandra",
                    NODE,
                    EXPRESS_CASSANDRA,
                    new Sign(List.of("instance"), "\\.instance\\.[A-Z]"),
                    ENTITY_ANNOTATION + "|\\bloadSchema\\(|(?<=\\.)instance\\.[A-Z]\\w*+"),
            new UnreadLibrary("Charybdis", List.of("rust"), CHARYBDIS, null, "#\\[charybdis_(?:view_)?model"),
            new UnreadLibrary(
                    "gocassa",
                    List.of("go"),
                    new Sign(List.of("gocassa"), "/gocassa\""),
                    null,
                    "(?<=\\.)(?:Map|Multimap\\w*|\\w*Series)?Table\\((?!\\))"));

    private UnreadLibraries() {}
}
