package io.cqlint.conformance.comparison;

import io.cqlint.conformance.server.Answer;
import io.cqlint.conformance.server.CassandraNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs scripts, each from an empty keyspace, on a node of its own that it starts when first needed. */
final class ServerRun implements AutoCloseable {
    private static final String KEYSPACE = "conformance";
    private static final Pattern CREATE_KEYSPACE =
            Pattern.compile("(?is)create\\s+(?:keyspace|schema)\\s+(?:if\\s+not\\s+exists\\s+)?(\"[^\"]+\"|\\w+).*");

    private @Nullable CassandraNode running;

    List<Answer> answers(List<String> script) {
        CassandraNode node = running == null ? CassandraNode.start() : running;
        running = node;
        node.useEmptyKeyspace(KEYSPACE);
        List<Answer> answers = new ArrayList<>();
        Set<String> keyspaces = new HashSet<>(Set.of(KEYSPACE));
        boolean sound = true;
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
            sound &= !(answer.failedInside()
                    && answer.stage() == Answer.Stage.RUNNING
                    && cql.matches("(?is)(create|alter|drop).*"));
            answers.add(answer);
        }
        // A schema change that fails halfway can leave the node unable to make any other.
        if (!sound
                || !keyspaces.stream()
                        .allMatch(keyspace ->
                                node.ask("DROP KEYSPACE IF EXISTS " + keyspace).accepted())) {
            close();
        }
        return answers;
    }

    @Override
    public void close() {
        if (running != null) {
            running.close();
            running = null;
        }
    }
}
