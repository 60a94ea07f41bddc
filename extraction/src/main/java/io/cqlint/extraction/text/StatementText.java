package io.cqlint.extraction.text;

import io.cqlint.analysis.source.CqlSigns;
import io.cqlint.analysis.text.QuickPattern;
import io.cqlint.grammar.Spelling;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the words of a string say, before any parser sees it: whether it is a statement, and in which language. */
public final class StatementText {
    /** Parts of patterns, in lower case: the first words that tell each command from prose. */
    public static final String DROP_HEAD =
            "drop\\s++(?:table|columnfamily|keyspace|type|index|materialized|function|aggregate|trigger|role|user)";

    public static final String GRANT_HEAD = "(?:grant|revoke)\\s++\\S++\\s++(?:permissions?\\s++)?on\\s";

    /** Four less than a table's name may have, which leaves room for a number. */
    private static final int LONGEST_STAND_IN = 44;

    private static final List<String> VERBS =
            List.of("select", "insert", "update", "delete", "truncate", "create", "alter");
    private static final Pattern FIRST_WORD = Pattern.compile("\\s*+([a-zA-Z]{4,9}+)\\s");
    private static final String LEAD = "(?is)(?:\\s++|--[^\\n]*+|//[^\\n]*+|/\\*.*?\\*/)*+";
    private static final String NAME = "(?:[\\w$\"{}" + Cql.HOLE + "]++\\.)?([\\w$\"{}" + Cql.HOLE + "]++)";
    private static final Pattern START = Pattern.compile(
            LEAD + "[|\\s]*+(select|insert|update|delete|begin|truncate|create|alter|drop|use|grant|revoke)(?!\\w)");
    private static final Pattern STATEMENT = Pattern.compile(
            LEAD
                    + "(?:(?:select|delete)\\b.*?\\bfrom\\s++" + NAME
                    + "|insert\\s++into\\s++" + NAME
                    + "|update\\s++" + NAME + "\\s++(?:set\\b|using\\b|" + Cql.HOLE + ")"
                    + "|truncate\\s++(?:table\\s++)?" + NAME + "[\\s;]*+$"
                    + "|(?:alter|create)\\s++(?:table|columnfamily)\\s++(?:if\\s++(?:not\\s++)?exists\\s++)?" + NAME
                    + "|create\\s++(?:custom\\s++)?index\\b.*?\\bon\\s++" + NAME
                    + "|begin\\s++(?:\\w++\\s++)?batch\\b"
                    + "|(?:create|alter)\\s++(?:or\\s++replace\\s++)?(?:keyspace|type|materialized\\s++view|function|aggregate|role|user)\\s++\\S)");

    private static final Pattern COMMAND = Pattern.compile(LEAD
            + "(?:" + DROP_HEAD + "\\s++\\S"
            + "|use\\s++[^\\s;]++\\s*+(?:;|$)|(?:grant|revoke)\\s.*?\\b(?:to|from)\\s++\\S)");

    private static final QuickPattern SQL_ONLY = new QuickPattern(
            "(?i)\\b(?:join|having|union|returning|offset|on\\s++(?:conflict|duplicate)|for\\s++update|auto_?increment|references|information_schema)\\b"
                    + "|\\$\\d|[=(,]\\s*+@\\w|\\(\\s*+select\\b|\\bvarchar\\s*+\\(|`");
    private static final Pattern DEFINITION = Pattern.compile(LEAD + "(?:create|alter|drop|use|grant|revoke)\\b");

    private static final Pattern CREATE_TABLE = Pattern.compile(LEAD + "create\\s++(?:table|columnfamily)\\b");
    private static final Pattern DROP = Pattern.compile(LEAD + "drop\\b");

    private StatementText() {}

    /** Of the same length. A query that was pasted with no-break spaces is still meant as one, though the server refuses it. */
    public static String withPlainSpaces(String text) {
        String plain = text;
        for (int at = 0; at < plain.length(); at++) {
            char c = plain.charAt(at);
            if (c > 127 && Character.isSpaceChar(c)) {
                plain = plain.replace(c, ' ');
            }
        }
        return plain;
    }

    /** The statement's first word as written, or null if it has none that starts a statement. */
    public static @Nullable String verb(String text) {
        Matcher start = START.matcher(withPlainSpaces(text));
        if (start.lookingAt()) {
            return start.group(1);
        }
        Matcher first = FIRST_WORD.matcher(text);
        return first.lookingAt() && isMisspeltVerb(first.group(1)) ? first.group(1) : null;
    }

    public static boolean isMisspeltVerb(String word) {
        return Spelling.isOneSlipFrom(word, VERBS);
    }

    /** Whether it has the form of a query, a CREATE or an ALTER. */
    public static boolean isStatement(String text) {
        return STATEMENT.matcher(withPlainSpaces(text)).lookingAt();
    }

    /** Whether it has the form of a DROP, USE, GRANT or REVOKE. */
    public static boolean isCommand(String text) {
        return COMMAND.matcher(withPlainSpaces(text)).lookingAt();
    }

    public static boolean createsTable(String text) {
        return CREATE_TABLE.matcher(withPlainSpaces(text)).lookingAt();
    }

    public static boolean drops(String text) {
        return DROP.matcher(withPlainSpaces(text)).lookingAt();
    }

    /** Whether it begins like a statement about the schema, the keyspace or roles, and not about rows. */
    public static boolean isDefinition(String text) {
        return DEFINITION.matcher(withPlainSpaces(text)).lookingAt();
    }

    /** Where a statement names the table that it uses, without the keyspace. */
    public static @Nullable Span table(String text) {
        Matcher statement = STATEMENT.matcher(withPlainSpaces(text));
        boolean found = statement.lookingAt();
        for (int group = 1; found && group <= statement.groupCount(); group++) {
            if (statement.start(group) >= 0) {
                return new Span(statement.start(group), statement.end(group));
            }
        }
        return null;
    }

    /** A name for a table that gets its real one at run time, like {@code orderstore_tablename}: the file, and the last word of the code. */
    public static String standInName(String path, String code) {
        String file = path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.\\w++$", "");
        String word = code.replaceFirst("\\W++$", "").replaceFirst("(?s).*\\W", "");
        String name = (file + "_" + word).replaceAll("\\W", "_").toLowerCase(Locale.ROOT);
        return name.substring(Math.max(0, name.length() - LONGEST_STAND_IN)).replaceFirst("^[^a-z]++", "t");
    }

    public static boolean hasCqlOnlySign(String text) {
        return CqlSigns.IN_STATEMENT.occursIn(text);
    }

    public static boolean hasSqlOnlySign(String text) {
        return SQL_ONLY.occursIn(text);
    }
}
