package io.cqlint.conformance.server;

import io.cqlint.analysis.query.AccessPath;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the server did with a statement.
 *
 * @param path for a SELECT that could be prepared
 * @param error the simple name of what it threw, or empty
 */
public record Answer(Stage stage, @Nullable AccessPath path, String error, String message) {
    /** How far the statement got. */
    public enum Stage {
        /** Parsing and preparing. */
        PARSING,
        RUNNING,
        /** Running with sample values for its bind markers. */
        RUNNING_WITH_VALUES,
        MANAGING_ROLES
    }

    private static final Set<String> REFUSALS = Set.of(
            "SyntaxException",
            "InvalidRequestException",
            "ConfigurationException",
            "AlreadyExistsException",
            "KeyspaceNotDefinedException",
            "UnauthorizedException",
            "UnrecognizedEntityException",
            "UnknownIdentifierException");
    private static final Set<String> NOT_READY = Set.of("UnavailableException", "IndexNotAvailableException");
    /** Refusals that come from stored rows, paging, the clock, the node's settings, a name lookup or a function's Java code. */
    private static final Pattern CIRCUMSTANCE = Pattern.compile(
            "^Cannot page|^Attempted to|^List index|expiration date|(is|are) disabled|^Memtable configuration"
                    + "|passed to NetworkTopologyStrategy|Java source compilation failed|Could not compile function|inet address from '(?![\\d.]+')[\\w.-]+'");

    private static final Pattern NO_KEYSPACE =
            Pattern.compile("(?i)^keyspace \\S+ does(n't| not) exist|(non.?existing|unknown) keyspace");

    private static final Pattern FILTER_FAULT = Pattern.compile(
            "Unsupported null value|Invalid null value in condition|Multi-column slice|IN restrictions|Select on indexed");

    /** A valid statement counts as accepted even if too few replicas are up, or its index is still being built. */
    public boolean accepted() {
        return error.isEmpty() || NOT_READY.contains(error) || message.contains("INDEX_NOT_AVAILABLE");
    }

    /** Whether every such server refuses this text, whatever its data and the bound values. */
    public boolean refused() {
        return (stage == Stage.PARSING || stage == Stage.RUNNING)
                && REFUSALS.contains(error)
                && !CIRCUMSTANCE.matcher(message).find();
    }

    /** The server threw something that is no refusal, and may have been left halfway through a change. */
    public boolean failedInside() {
        return !accepted() && !REFUSALS.contains(error);
    }

    /** A view whose filter cannot be run makes each later change to its keyspace fail with that view's fault, halfway. */
    public boolean blamesView() {
        return stage == Stage.RUNNING && FILTER_FAULT.matcher(message).lookingAt();
    }

    public boolean lacksKeyspace() {
        return error.equals("KeyspaceNotDefinedException")
                || NO_KEYSPACE.matcher(message).find();
    }

    public boolean namesOtherDatacenters() {
        return message.contains("passed to NetworkTopologyStrategy");
    }

    @Override
    public String toString() {
        return accepted() ? "accepted" + (path == null ? "" : ", " + path.description()) : error + ": " + message;
    }
}
