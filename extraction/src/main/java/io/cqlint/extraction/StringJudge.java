package io.cqlint.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.Script;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.Markers;
import io.cqlint.extraction.text.StatementText;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a string in its full form is a statement for Cassandra, and how far its text can be trusted. */
final class StringJudge {
    private static final Pattern CAPITAL_KEYWORD = Pattern.compile("\\s[A-Z]{2,}\\s");

    private final FileCode code;
    private final Evidence evidence;
    private final FoundStatements found;

    StringJudge(FileCode code, Evidence evidence, FoundStatements found) {
        this.code = code;
        this.evidence = evidence;
        this.found = found;
    }

    /** @param soleUse it is a whole literal, and this is its only use */
    void consider(Destination string, boolean soleUse) {
        Framework.Handover handover = handOver(string);
        if (handover == null) {
            return;
        }
        Text text = Markers.placeholdersAsHoles(handover.text());
        Generated origin = handover.origin();
        if (origin != null) {
            found.add(text, string.expression(), origin);
            return;
        }
        String cql = StatementText.withPlainSpaces(text.string());
        String verb = StatementText.verb(cql);
        boolean surelyCql = handover.takesOnlyCql() || StatementText.hasCqlOnlySign(cql);
        Database database = handover.takesOnlyCql() ? Database.CASSANDRA : evidence.of(string, surelyCql);
        boolean forCassandra = database == Database.CASSANDRA;
        if (verb == null || database == Database.OTHER || (!forCassandra && StatementText.hasSqlOnlySign(cql))) {
            return;
        }
        boolean toSession =
                forCassandra && !text.isOpen() && (handover.takesOnlyCql() || evidence.reachesSession(string));
        if (!toSession && !surelyCql && StatementText.hasSqlOnlySign(cql) && usesOtherDatabase()) {
            found.add(Gap.of(
                    string.expression().location(),
                    StatementText.isDefinition(cql),
                    "it looks like SQL, and the project has another database"));
        } else if (!StatementText.isStatement(cql) && !StatementText.isCommand(cql) && !(toSession && text.isKnown())) {
            if (forCassandra && isFragment(string, verb, cql)) {
                found.add(Gap.of(
                        string.expression().location(),
                        StatementText.isDefinition(cql),
                        "only a fragment of it is known"));
            }
        } else if (!isProse(string, verb, cql)) {
            boolean reachesServer = (forCassandra || isCalledOnCassandra(string)) && isFinal(string, text);
            found.add(
                    string.with(text),
                    database,
                    new Script.Proof(surelyCql, reachesServer, toSession, soleUse && text.isKnown()));
        }
    }

    private boolean usesOtherDatabase() {
        return code.projectMentions(Database.OTHER_DRIVERS.toArray(String[]::new));
    }

    /** Null for the string of an annotation that no framework knows, which is another library's. */
    private Framework.@Nullable Handover handOver(Destination string) {
        for (Framework framework : Frameworks.ALL) {
            Framework.Handover handover = framework.receive(string, code);
            if (handover != null) {
                return handover;
            }
        }
        Node call = string.call();
        return call != null && Syntax.isAnnotation(call) ? null : new Framework.Handover(string.text(), false);
    }

    private static boolean isFragment(Destination string, String verb, String cql) {
        return !StatementText.isMisspeltVerb(verb)
                && (isExecuted(string) || (inCapitals(verb) && cql.strip().contains(" ")));
    }

    /** Such as "select a file from the list". */
    private static boolean isProse(Destination string, String verb, String cql) {
        return !isExecuted(string)
                && !(inCapitals(verb) && CAPITAL_KEYWORD.matcher(cql).find())
                && !Scripts.parses(cql);
    }

    /**
     * Whether nothing can add to the text on its way to the server. A command must be seen to run, since its form is also
     * that of a message such as "DROP KEYSPACE is not allowed".
     */
    private static boolean isFinal(Destination string, Text text) {
        return !text.isOpen()
                && (isExecuted(string)
                        || (string.fate() == Destination.Fate.UNUSED
                                && !StatementText.isCommand(text.string())
                                && Scripts.isWhole(text.string())));
    }

    private boolean isCalledOnCassandra(Destination string) {
        Node call = string.call();
        return call != null && Database.of(call, code.names()) == Database.CASSANDRA;
    }

    private static boolean isExecuted(Destination string) {
        return string.fate() == Destination.Fate.EXECUTED;
    }

    private static boolean inCapitals(String verb) {
        return Character.isUpperCase(verb.charAt(1));
    }
}
