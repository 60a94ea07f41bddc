package io.cqlint.extraction.deployment;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.Markers;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers the pieces of CQL in one file, and joins them into a script. */
final class Snippets {
    private static final String BEFORE_VERB = "(?im)(?:^|;)[\\s" + Cql.HOLE + "]{0,200}+";
    private static final Pattern HAS_DROP = Pattern.compile(BEFORE_VERB + "drop\\s");
    private static final Pattern HAS_STATEMENT = Pattern.compile(
            BEFORE_VERB + "(?:create|alter|select|insert|update|delete|truncate|begin|grant|revoke)\\s");

    private static final Pattern STATEMENT_LINE =
            Pattern.compile("(?i)\\bcreate\\s++(?:keyspace|table|type)\\s|\\binsert\\s++into\\s|\\balter\\s++table\\s");

    private final SourceFile file;
    private final Predicate<String> isCql;

    /** By their place in the file. */
    private final Map<Integer, Text> scripts = new TreeMap<>();

    private final Map<Integer, Text> changes = new TreeMap<>();
    private final List<Gap> gaps = new ArrayList<>();

    Snippets(SourceFile file, Predicate<String> isCql) {
        this.file = file;
        this.isCql = isCql;
    }

    /** Text that is certain to be run as CQL, however broken it is. */
    void addScript(Text text, Text keyspace) {
        if (HAS_STATEMENT.matcher(text.string()).find()) {
            Location start =
                    new Location(file, placeOf(text).start(), placeOf(text).start());
            Text use = Text.derived(keyspace.string().isEmpty() ? "" : "USE " + keyspace.string() + ";\n", start);
            scripts.putIfAbsent(start.start(), use.plus(text));
        } else if (HAS_DROP.matcher(text.string()).find()) {
            // Joined to the file's other scripts, it would undo what they create.
            gaps.add(Gap.of(placeOf(text), true, "it only drops, and it is not known what the schema holds then"));
        }
    }

    /**
     * The statements of a changelog's change. Whether the changelog is for Cassandra is decided once, for all its changes.
     *
     * @param delimiter what ends a statement at the end of a line, if that is not a semicolon
     */
    void addChange(Text written, @Nullable String delimiter) {
        Text text = withSemicolons(written, delimiter);
        if (!text.string().isBlank()) {
            changes.put(placeOf(text).start(), text);
        }
    }

    /** The delimiter does not count as the end of a longer word, or of a comment. */
    private static Text withSemicolons(Text sql, @Nullable String delimiter) {
        String sign = delimiter == null ? "" : delimiter.replace("\\n", "").strip();
        return sign.isEmpty()
                ? sql
                : sql.replace(
                        Pattern.compile("(?m)(?<![\\w*](?=[\\w/]))" + Pattern.quote(sign) + "(?=[ \\t]*+$)"),
                        match -> Text.derived(";", sql.originOf(match)));
    }

    /** One of Liquibase's own changes, which is not read. It makes its table uncertain, so that no query is wrongly refused. */
    void addUnreadChange(String kind, String table, Location at) {
        if (table.matches("[a-zA-Z]\\w*+")) {
            String verb = kind.equals("createTable") ? "CREATE TABLE " : "ALTER TABLE ";
            addChange(Text.derived(verb + table + " " + Cql.HOLE, at), null);
        }
    }

    /** A value that may be a statement, a template for one, a part of one or prose. */
    void addValue(String key, Text value) {
        Text text = Markers.placeholdersAsHoles(value);
        String cql = text.string();
        if (!StatementText.isStatement(cql) || scripts.containsKey(placeOf(text).start())) {
            return;
        }
        if (StatementText.hasSqlOnlySign(cql) || !(DeploymentFormat.concernsCassandra(key, "") || isCql.test(cql))) {
            return;
        }
        // A program may add clauses to a query that has not been ended.
        boolean whole = StatementText.isDefinition(cql) || cql.strip().endsWith(";");
        if (whole && parses(cql)) {
            addScript(withTableNamed(text, key), Text.EMPTY);
        } else if (StatementText.hasCqlOnlySign(cql) || parses(cql)) {
            gaps.add(Gap.of(
                    placeOf(text), StatementText.isDefinition(cql), "it may be a template or a part of a statement"));
        }
    }

    /** A table whose name a program fills in is called after the file and the key, so that its definition can be checked. */
    private Text withTableNamed(Text text, String key) {
        Span table = StatementText.createsTable(text.string()) ? StatementText.table(text.string()) : null;
        if (table == null || text.slice(table.start(), table.end()).isKnown() || key.isEmpty()) {
            return text;
        }
        return Text.concat(List.of(
                text.slice(0, table.start()),
                Text.derived(
                        StatementText.standInName(file.path(), key), placeOf(text.slice(table.start(), table.end()))),
                text.slice(table.end(), text.string().length())));
    }

    /** Counts a file that its parser refuses, if it seems to hold a statement. */
    void addUnreadable(String reason) {
        if (STATEMENT_LINE.matcher(file.text()).find() && isCql.test(file.text())) {
            gaps.add(Gap.file(file, reason));
        }
    }

    /** Counts a part of the file that is passed over, if it seems to hold a definition or a write. */
    void addUnread(Span part, String reason) {
        Matcher statement = STATEMENT_LINE.matcher(file.text()).region(part.start(), part.end());
        if (statement.find()) {
            gaps.add(Gap.of(
                    new Location(file, statement.start(), statement.end()),
                    StatementText.isDefinition(statement.group()),
                    reason));
        }
    }

    /** Keeps a password out of the lines that reports quote. */
    void withhold(Text secret) {
        secret.pieces()
                .forEach(piece ->
                        file.withhold(piece.origin().start(), piece.origin().end()));
    }

    /** @param inOrder the file runs from top to bottom, and has no alternatives */
    DeploymentFile joined(boolean inOrder) {
        if (!changes.isEmpty() && isCql.test(join(changes.values()).string())) {
            scripts.putAll(changes);
        }
        List<Text> all = new ArrayList<>(scripts.values());
        if (!inOrder) {
            all = RunOrder.of(
                    all,
                    text -> gaps.add(Gap.of(placeOf(text), true, "another part of the file creates the same object")));
        }
        return new DeploymentFile(join(all), gaps);
    }

    private Text join(Collection<Text> texts) {
        List<Text> parts = new ArrayList<>();
        for (Text text : texts) {
            int end = placeOf(text).end();
            parts.add(text);
            parts.add(Text.derived(text.string().strip().endsWith(";") ? "\n" : "\n;\n", new Location(file, end, end)));
        }
        return Text.concat(parts);
    }

    private Location placeOf(Text text) {
        int start = text.pieces().get(0).origin().start();
        return new Location(
                file,
                start,
                Math.max(
                        start,
                        text.pieces().get(text.pieces().size() - 1).origin().end()));
    }

    /** Whether any server reads it. */
    private static boolean parses(String cql) {
        ScriptParser parser = new ScriptParser(cql);
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            if (!parsed.errors().isEmpty() && parsed.variant() == null) {
                return false;
            }
        }
        return true;
    }
}
