package io.cqlint.conformance.comparison;

import io.cqlint.conformance.server.Answer;
import io.cqlint.conformance.server.CassandraNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs scripts on a node, each from an empty keyspace. */
public final class ServerRun {
    private static final String KEYSPACE = "conformance";
    private static final Pattern CREATE_KEYSPACE =
            Pattern.compile("(?is)create\\s+(?:keyspace|schema)\\s+(?:if\\s+not\\s+exists\\s+)?(\"[^\"]+\"|\\w+).*");

    private ServerRun() {}

    public static List<Answer> answers(CassandraNode node, List<String> script) {
        node.useEmptyKeyspace(KEYSPACE);
        List<Answer> answers = new ArrayList<>();
        Set<String> keyspaces = new HashSet<>(Set.of(KEYSPACE));
        for (String cql : script) {
            Answer answer = node.ask(cql);
            Matcher created = CREATE_KEYSPACE.matcher(cql);
            if (created.matches() && answer.namesOtherDatacenters()) {
                answer = node.ask(
                        "CREATE KEYSPACE " + created.group(1) + " WITH replication = " + CassandraNode.ONE_REPLICA);
            }
            if (created.matches() && answer.accepted()) {
                keyspaces.add(created.group(1));
            }
            answers.add(answer);
        }
        keyspaces.forEach(keyspace -> node.ask("DROP KEYSPACE IF EXISTS " + keyspace));
        return answers;
    }
}
