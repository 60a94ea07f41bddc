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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers the pieces of CQL in one file, and joins them into a script. */
final class Snippets {
    private static final Pattern HAS_STATEMENT = Pattern.compile(
            "(?im)(?:^|;)[\\s" + Cql.HOLE + "]{0,200}+(?:create|alter|select|insert|update|delete|truncate|begin)\\s");
    private static final Pattern CREATES = Pattern.compile(
            "(?i)\\bcreate\\s++(keyspace|type|table|index|role|user)\\s++(?:if\\s++not\\s++exists\\s++)?([^\\s(;]++)");
    private static final Pattern DROPS = Pattern.compile("(?i)\\bdrop\\s");
    private static final Pattern STATEMENT_LINE =
            Pattern.compile("(?i)\\bcreate\\s++(?:keyspace|table|type)\\s|\\binsert\\s++into\\s|\\balter\\s++table\\s");
    private static final List<String> CREATION_ORDER = List.of("keyspace", "type", "table");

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
        }
    }

    /** A changelog's statements, which are all for Cassandra or else all for another database. */
    void addChange(Text text) {
        if (!text.string().isBlank()) {
            changes.put(placeOf(text).start(), text);
        }
    }

    /** One of Liquibase's own changes, which is not read. It makes its table uncertain, so that no query is wrongly refused. */
    void addUnreadChange(String kind, String table, Location at) {
        if (table.matches("[a-zA-Z]\\w*+")) {
            addChange(Text.derived(
                    (kind.equals("createTable") ? "CREATE TABLE " : "ALTER TABLE ") + table + " " + Cql.HOLE, at));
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
        if (!inOrder
                && all.stream().noneMatch(text -> DROPS.matcher(text.string()).find())) {
            all = withoutAlternatives(all);
            all.sort(Comparator.comparingInt(Snippets::phase));
        }
        return new DeploymentFile(join(all), gaps);
    }

    /** Two commands that create the same object belong to different branches or services. */
    private List<Text> withoutAlternatives(List<Text> all) {
        Set<String> created = new HashSet<>();
        List<Text> kept = new ArrayList<>();
        for (Text text : all) {
            String use = text.string().startsWith("USE ")
                    ? text.string().lines().findFirst().orElse("")
                    : "";
            List<String> own = CREATES.matcher(text.string())
                    .results()
                    .map(create -> (use + create.group(1) + " " + create.group(2)).toLowerCase(Locale.ROOT))
                    .filter(name -> name.charAt(name.length() - 1) != Cql.HOLE && !name.endsWith(" on"))
                    .toList();
            if (Collections.disjoint(created, own)) {
                created.addAll(own);
                kept.add(text);
            } else {
                gaps.add(Gap.of(placeOf(text), true, "another part of the file creates the same object"));
            }
        }
        return kept;
    }

    /** Functions, services and keys are in no order, so what others need goes first. */
    private static int phase(Text text) {
        int phase =
                CREATION_ORDER.size() + (text.string().toLowerCase(Locale.ROOT).contains("alter ") ? 0 : 2);
        for (Matcher create = CREATES.matcher(text.string()); create.find(); ) {
            int position = CREATION_ORDER.indexOf(create.group(1).toLowerCase(Locale.ROOT));
            phase = Math.min(phase, position < 0 ? CREATION_ORDER.size() + 1 : position);
        }
        return phase;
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

    private static boolean parses(String cql) {
        ScriptParser parser = new ScriptParser(cql);
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            if (!parsed.errors().isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
