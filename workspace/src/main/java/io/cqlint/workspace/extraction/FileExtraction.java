package io.cqlint.workspace.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.tree.Span;
import io.cqlint.workspace.extraction.builder.Chain;
import io.cqlint.workspace.extraction.builder.Chains;
import io.cqlint.workspace.extraction.flow.Destination;
import io.cqlint.workspace.extraction.flow.Flow;
import io.cqlint.workspace.extraction.flow.Uses;
import io.cqlint.workspace.extraction.index.Modules;
import io.cqlint.workspace.extraction.index.Source;
import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Language;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.ParsedFile;
import io.cqlint.workspace.extraction.syntax.Parts;
import io.cqlint.workspace.extraction.value.Assumptions;
import io.cqlint.workspace.extraction.value.Budget;
import io.cqlint.workspace.extraction.value.Evaluator;
import io.cqlint.workspace.extraction.value.Names;
import io.cqlint.workspace.extraction.value.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Extracts the statements that begin in one file. Their full form may lie in another. */
final class FileExtraction {
    /**
     * @param directives the comments of the file that hold one
     * @param questions what was asked of other files
     */
    record Result(
            List<Candidate> candidates,
            List<Gap> skipped,
            List<Location> directives,
            Database database,
            Modules.Questions questions) {}

    private record Accepted(Destination destination, Text text, Database database, Script.Proof proof) {}

    private static final Pattern QUERY_ANNOTATION = Pattern.compile(
            "(?:datastax\\..*(?:mapping|mapper)\\.annotations|data\\.cassandra\\.repository)\\.(?:\\w*Query\\b|[*_{])");

    private static final Pattern FOREIGN_TAG = Pattern.compile("(?i)sqlu?|fr0?|gql|graphql|cypher");

    private final Source source;
    private final Modules modules;
    private final Names names;
    private final Uses uses;
    private final Evidence evidence;
    private final HostComments comments = new HostComments();
    private final List<Accepted> statements = new ArrayList<>();
    private final List<Gap> skipped = new ArrayList<>();

    FileExtraction(List<Source> sources, Source source) {
        this.source = source;
        this.modules = new Modules(sources, source);
        this.names = new Names(modules);
        this.uses = new Uses(modules, names);
        this.evidence = new Evidence(modules, names);
    }

    static boolean concerns(Source source) {
        return !source.starts().isEmpty()
                || Chains.mayBeIn(source)
                || Mappers.mayBeIn(source)
                || source.mentions("cqlint");
    }

    Result run() {
        skipped.addAll(Mappers.in(source));
        Database database = evidence.of(source);
        // "Select a file" is prose, unless the file is known to talk to Cassandra.
        boolean starts = source.starts().stream()
                .anyMatch(at ->
                        database.isCassandra() || !isCapitalized(source.file().text(), at));
        boolean hasStatements = (starts && database != Database.OTHER) || Chains.mayBeIn(source);
        List<Location> directives = List.of();
        boolean wanted = hasStatements || source.file().text().contains("cqlint:");
        String obstacle = wanted ? source.obstacle() : null;
        if (obstacle != null) {
            if (hasStatements && database.isCassandra()) {
                skipped.add(Gap.file(source.file(), obstacle));
            }
        } else if (wanted) {
            ParsedFile file = modules.parse(source);
            readStrings(file);
            for (Node head : Chains.mayBeIn(source) ? Chains.heads(source, file, names) : List.<Node>of()) {
                withinLimits(head, () -> readChain(head));
            }
            directives = comments.all(file);
        }
        return new Result(
                candidates(),
                skipped,
                directives,
                source.starts().isEmpty() ? Database.UNKNOWN : database,
                modules.questions());
    }

    private static boolean isCapitalized(String text, int word) {
        return Character.isUpperCase(text.charAt(word)) && Character.isLowerCase(text.charAt(word + 1));
    }

    private void withinLimits(Node start, Runnable reading) {
        try {
            reading.run();
        } catch (Budget.Exceeded e) {
            skipped.add(Gap.query(start.location(), e.reason));
        }
    }

    private void readStrings(ParsedFile file) {
        Set<Node> starts = new LinkedHashSet<>();
        Node whole = null;
        for (int offset : source.starts()) {
            Node node = whole != null && offset < whole.end() && whole.is(Kind.CONCAT) ? file.root() : file.at(offset);
            Node literal = node.is(Kind.STRING) || node.isRoot() ? node : node.parent();
            if (literal.is(Kind.STRING) && !isForeign(literal)) {
                whole = Flow.wholeConcatenation(literal);
                starts.add(literal);
            }
        }
        for (Node literal : starts) {
            withinLimits(literal, () -> readString(literal));
        }
    }

    /** A literal with another query language's tag, such as {@code sql"..."}. */
    private static boolean isForeign(Node literal) {
        Node parent = literal.parent();
        String tag = literal.language() == Language.SCALA
                ? literal.text().replaceFirst("(?s)\".*", "")
                : parent.is(Kind.CALL) && parent.end() == literal.end() ? Parts.name(parent) : "";
        return FOREIGN_TAG.matcher(tag).matches();
    }

    private Flow flow(Node start, Budget budget) {
        return new Flow(uses, names, start, text -> Shapes.verb(text.string()) != null, budget);
    }

    private void readString(Node literal) {
        Budget budget = new Budget();
        Flow flow = flow(literal, budget);
        List<Destination> found = new ArrayList<>(flow.ofString(Assumptions.NONE));
        boolean soleUse = found.size() == 1 && !flow.isShared();
        Node parameter = found.stream()
                .map(FileExtraction::tableParameter)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (parameter != null) {
            // The table is a parameter: read the statement once for each call that names one.
            Node function = parameter.enclosing(Kind.FUNCTION);
            List<Destination> named = new ArrayList<>();
            for (Node call : uses.callsOf(function)) {
                named.addAll(flow(literal, budget)
                        .ofString(new Evaluator(names, budget).withArguments(function, call, Assumptions.NONE)));
            }
            named.removeIf(destination -> !namesTable(destination));
            found = named.isEmpty() ? found : named;
        }
        if (found.stream()
                .anyMatch(destination -> !Markers.hasPlaceholder(destination.text())
                        && !destination.expression().equals(literal))) {
            // A template that is filled somewhere is judged only as filled.
            found.removeIf(destination -> Markers.hasPlaceholder(destination.text())
                    && destination.expression().equals(literal)
                    && literal.language() != Language.PYTHON);
        }
        for (Destination destination : found) {
            if (destination.fate() != Destination.Fate.LOST || found.stream().noneMatch(destination::growsInto)) {
                consider(destination, soleUse && isOnlyLiterals(destination));
            }
        }
    }

    /** Whether the text is made of nothing but string literals that stand side by side. */
    private static boolean isOnlyLiterals(Destination destination) {
        Node whole = Flow.wholeConcatenation(destination.literal());
        return destination.fate() == Destination.Fate.EXECUTED
                && whole.equals(destination.expression())
                && !destination.text().isOpen()
                && destination.text().isKnown()
                && Parts.operands(whole).stream()
                        .allMatch(operand -> operand.is(Kind.STRING)
                                && operand.children().stream()
                                        .noneMatch(part -> part.is(Kind.INTERPOLATION) || part.is(Kind.NAME)));
    }

    private static boolean namesTable(Destination destination) {
        Span table = Shapes.table(destination.text().string());
        return table != null
                && destination.text().slice(table.start(), table.end()).isKnown();
    }

    private static @Nullable Node tableParameter(Destination destination) {
        Span table = Shapes.table(destination.text().string());
        for (Text.Piece piece : table == null
                ? List.<Text.Piece>of()
                : destination.text().slice(table.start(), table.end()).pieces()) {
            if (piece.parameter() != null) {
                return piece.parameter();
            }
        }
        return null;
    }

    private void readChain(Node head) {
        Budget budget = new Budget();
        Chain.Built built = Chains.read(head, new Evaluator(names, budget), names);
        for (Destination destination : flow(built.expression(), budget).ofBuilder(built.text())) {
            boolean unfinished = destination.fate() == Destination.Fate.LOST
                    && Shapes.isDefinition(built.text().string());
            add(
                    destination,
                    unfinished ? uncertain(destination.text()) : destination.text(),
                    Database.CASSANDRA,
                    new Script.Proof(true, false));
        }
    }

    /** A definition cut after its name, since more columns may be added to its builder. */
    private static Text uncertain(Text definition) {
        int body = definition.string().indexOf('(');
        return body < 0
                ? definition
                : definition
                        .slice(0, body)
                        .plus(Text.hole(definition.pieces().get(0).origin(), Text.Form.HOLE));
    }

    private void consider(Destination destination, boolean soleUse) {
        Node call = destination.call();
        boolean annotation = call != null && Parts.isAnnotation(call);
        if (call != null
                && annotation
                && !(Parts.name(call).endsWith("Query")
                        && modules.sourceOf(call.file()).imports().anyMatch(QUERY_ANNOTATION))
                && !call.text().startsWith("@org.springframework.data.cassandra")) {
            return;
        }
        Text text = Markers.resolve(destination.text(), destination.literal().language(), annotation);
        String cql = text.string();
        String verb = Shapes.verb(cql);
        boolean executed = destination.fate() == Destination.Fate.EXECUTED;
        boolean surelyCql = annotation || Shapes.hasCqlOnlySign(cql);
        Database database = annotation ? Database.CASSANDRA : evidence.of(destination, surelyCql);
        if (verb == null
                || database == Database.OTHER
                || (database != Database.CASSANDRA && Shapes.hasSqlOnlySign(cql))) {
            return;
        }
        boolean capitals = Character.isUpperCase(verb.charAt(1));
        boolean toSession = database == Database.CASSANDRA
                && !text.isOpen()
                && (annotation || evidence.reachesSession(destination));
        if (!Shapes.isStatement(cql) && !(toSession && text.isKnown())) {
            if (database == Database.CASSANDRA
                    && !Shapes.isMisspeltVerb(verb)
                    && (executed || (capitals && cql.strip().contains(" ")))) {
                skipped.add(Gap.of(
                        destination.expression().location(),
                        Shapes.isDefinition(cql),
                        "only a fragment of it is known"));
            }
            return;
        }
        if (!executed && !(capitals && cql.matches("(?s).*\\s[A-Z]{2,}\\s.*")) && !Scripts.parses(cql)) {
            return; // prose, such as "select a file from the list"
        }
        if (call != null && annotation && call.text().matches("(?s).*allowFiltering\\s*=\\s*true.*")) {
            text = text.opened();
        }
        boolean vouched =
                database == Database.CASSANDRA || (call != null && Database.of(call, names) == Database.CASSANDRA);
        boolean exact = vouched
                && !text.isOpen()
                && (executed || (destination.fate() == Destination.Fate.UNUSED && Scripts.isWhole(cql)));
        add(destination, text, database, new Script.Proof(surelyCql, exact, toSession, soleUse && text.isKnown()));
    }

    private void add(Destination destination, Text text, Database database, Script.Proof proof) {
        statements.add(new Accepted(destination, text, database, proof));
    }

    private List<Candidate> candidates() {
        ComputedTables computed = new ComputedTables(
                source, modules, names, statements.stream().map(Accepted::text).toList());
        List<Candidate> candidates = new ArrayList<>();
        for (Accepted statement : statements) {
            Destination destination = statement.destination();
            Text text = computed.named(statement.text());
            Script script = Scripts.of(text, destination, comments.about(destination.places()), statement.proof());
            List<Location> pieces =
                    text.pieces().stream().map(Text.Piece::origin).toList();
            candidates.add(new Candidate(
                    modules.sourceOf(destination.expression().file()),
                    script,
                    destination.fate(),
                    statement.database(),
                    pieces));
        }
        return candidates;
    }
}
