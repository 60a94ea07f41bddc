package io.cqlint.workspace.files;

import io.cqlint.analysis.source.CqlSigns;
import io.cqlint.analysis.source.Wording;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Statement;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells CQL from the other languages that share its extensions, by the start of a file. */
public enum Dialect {
    CQL,
    /** It reads as CQL and as SQL alike, so its neighbours decide. */
    EITHER,
    /** It is not valid CQL, and nothing but that points to another language. Among CQL files it is a broken one. */
    BROKEN,
    OTHER;

    /** How much of a file is looked at. */
    public static final int SAMPLE = 1 << 16;

    private static final Set<String> CQL_VERBS =
            Set.of("select", "insert", "update", "delete", "begin", "use", "truncate", "alter");
    private static final Set<String> CQL_OBJECTS = Set.of("keyspace", "table", "type", "materialized", "custom");
    private static final int STATEMENTS_TRIED = 50;

    private static final class Patterns {

        static final Pattern HL7_OR_CYPHER = Pattern.compile(
                "(?im)(?:\\A|;)\\s*+(?:(?:library|using|valueset|codesystem|define|context|include|parameter)\\s++[\\w\"]"
                        + "|(?:optional\\s++)?(?:match|merge|create)\\s*+(?:\\w++\\s*+=\\s*+)?\\("
                        + "|(?:unwind|return|call|foreach|load\\s++csv|with|start)\\b|:[a-z]"
                        + "|(?:create|drop)\\s++(?:constraint|database\\s++\\w++\\s++if)"
                        + "|(?:create|drop)\\s++(?:\\w++\\s++)?index\\b[^;(]{0,200}?(?:on\\s*+:|for\\s*+\\())");

        static final Pattern ONLY_SQL = Pattern.compile(
                "(?i)\\b(?:(?:var)?char\\w?\\s*+\\(|serial\\b|auto_?increment|foreign\\s++key|references\\b|not\\s++null|join\\b|create\\s++(?:database|sequence|extension|or\\s++replace\\s++view|view)\\b)");
        static final Pattern STATEMENT_FIRST =
                Pattern.compile("(?i)\\s*+(?:create|alter|drop|use|insert|select|update|delete|begin|truncate)\\s");
        static final Pattern OTHER_SERVER = Pattern.compile(
                "mysql|maria|postgres|sqlite|oracle|mssql|sqlserver|cockroach|hsql|timescale|clickhouse|spark|flink|hive|presto|trino|ysql|psql");
    }

    /** Whether a {@code .cql} file is HL7's Clinical Quality Language or Neo4j's Cypher. */
    public static boolean isAnotherCql(String text) {
        String sample = text.length() > SAMPLE ? text.substring(0, SAMPLE) : text;
        if (opensAsCql(sample)) {
            return false;
        }
        String code = Wording.withoutComments(sample);
        return Patterns.HL7_OR_CYPHER.matcher(code).find()
                && !CqlSigns.IN_SCRIPT.occursIn(code)
                && !hasCqlStatement(sample);
    }

    /** DROP INDEX and a few others are valid Cypher too, so they do not count. */
    private static boolean hasCqlStatement(String sample) {
        ScriptParser parser = new ScriptParser(sample);
        ParsedStatement parsed = parser.next();
        for (int read = 0; parsed != null && read < STATEMENTS_TRIED; read++) {
            Statement tree = parsed.tree();
            if (tree instanceof Query || (tree instanceof Definition && !(tree instanceof Definition.Drop))) {
                return true;
            }
            parsed = parser.next();
        }
        return false;
    }

    /**
     * The dialect of a {@code .sql} or {@code .txt} file.
     *
     * @param path relative to the project
     */
    public static Dialect of(String path, String sample) {
        String code = Wording.withoutComments(sample);
        String lower = path.toLowerCase(Locale.ROOT);
        boolean opensWell = Patterns.STATEMENT_FIRST.matcher(code).lookingAt();
        if (!opensWell && (lower.contains(".txt") || code.isBlank())) {
            return OTHER;
        }
        boolean hasCqlSign = CqlSigns.IN_SCRIPT.occursIn(code);
        if (Patterns.OTHER_SERVER
                .matcher(lower.substring(Math.max(0, lower.lastIndexOf("cassandra/"))))
                .find()) {
            return hasCqlSign && brokenShare(sample) == 0 ? CQL : OTHER;
        }
        if (hasCqlSign) {
            return CQL;
        }
        if (brokenShare(sample) <= 0.5) {
            return FileKind.mentionsCassandra(lower) ? CQL : EITHER;
        }
        boolean placedAsCql = FileKind.mentionsCassandra(lower) && !lower.contains(".txt");
        return placedAsCql && opensWell && !Patterns.ONLY_SQL.matcher(code).find() ? CQL : BROKEN;
    }

    /** Of the first statements. */
    private static double brokenShare(String sample) {
        ScriptParser parser = new ScriptParser(sample);
        int read = 0;
        int broken = 0;
        for (ParsedStatement parsed = parser.next();
                parsed != null && read < STATEMENTS_TRIED;
                parsed = parser.next()) {
            read++;
            broken += parsed.errors().isEmpty() ? 0 : 1;
        }
        return (double) broken / Math.max(1, read);
    }

    /** Settles nearly every real CQL file by its first two words, which spares a small run the patterns. */
    private static boolean opensAsCql(String text) {
        int at = 0;
        while (at < text.length()) {
            if (Wording.commentEnd(text, at) > at) {
                at = Wording.commentEnd(text, at);
            } else if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                String[] words = text.substring(at, Math.min(text.length(), at + 24))
                        .toLowerCase(Locale.ROOT)
                        .split(" ", 3);
                return CQL_VERBS.contains(words[0]) || (words.length > 1 && CQL_OBJECTS.contains(words[1]));
            }
        }
        return true;
    }
}
