package io.cqlint.rules;

/**
 * How the tool that runs a chain treats its files.
 *
 * @param skipsCommentedStatements it does not run a statement that follows a {@code --} comment
 */
public record MigrationTool(boolean skipsCommentedStatements) {}
