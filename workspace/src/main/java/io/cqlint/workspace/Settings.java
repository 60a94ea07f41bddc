package io.cqlint.workspace;

import io.cqlint.analysis.target.Target;
import io.cqlint.rules.RuleSettings;

/**
 * What a run is told by flags and configuration.
 *
 * @param keyspace for names without one; {@link Schema#UNNAMED} if it is not known
 */
public record Settings(Target target, String keyspace, RuleSettings rules) {}
