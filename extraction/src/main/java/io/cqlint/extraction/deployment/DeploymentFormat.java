package io.cqlint.extraction.deployment;

import io.cqlint.analysis.text.QuickPattern;
import io.cqlint.extraction.text.StatementText;
import org.jspecify.annotations.Nullable;

/** A kind of file that is not CQL, and may carry some. Asking for a file's format loads no parser. */
public enum DeploymentFormat {
    SHELL,
    DOCKERFILE,
    YAML,
    XML,
    TOML,
    HOCON,
    PROPERTIES,
    MARKDOWN;

    private static final class Patterns {
        static final QuickPattern SIGN = new QuickPattern(
                "(?i)cql|cassandra|scylla|keyspace|clustering order|timeuuid|frozen<|compaction|gc_grace_seconds|primary key \\(\\(");
        static final QuickPattern CQLSH = new QuickPattern("(?i)cqlsh|\\.cql");
        /** Comments and descriptions have these verbs too, so one counts only in capitals, at the start of a text, or with the words that follow it. */
        static final QuickPattern STATEMENT = new QuickPattern(
                "(?:CREATE|ALTER|SELECT|UPDATE|TRUNCATE|GRANT|REVOKE) |(?<![^\\s\"';][ \\t]{0,80})(?:create|alter|select|update) "
                        + "|(?i:(?:create|alter|drop)\\s++(?:keyspace|table|columnfamily|type|index|custom|materialized|or|function|aggregate|role|user)\\s"
                        + "|select\\s[^;#]{0,1000}?\\sfrom\\s|insert into|update\\s++\\S++\\s++(?:set|using)\\s|delete from|truncate |"
                        + StatementText.GRANT_HEAD + ")");
    }

    /** @param name a file's name in lower case, without a template's extension */
    public static @Nullable DeploymentFormat of(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "sh", "bash" -> SHELL;
            case "yml", "yaml" -> YAML;
            case "xml" -> XML;
            case "toml" -> TOML;
            case "conf", "hocon" -> HOCON;
            case "properties" -> PROPERTIES;
            case "md", "markdown" -> MARKDOWN;
            case "dockerfile", "containerfile" -> DOCKERFILE;
            default -> name.startsWith("dockerfile.") ? DOCKERFILE : null;
        };
    }

    public static boolean isChangelog(String text) {
        return text.contains("databaseChangeLog");
    }

    /** Whether a file's path or words show that it has to do with Cassandra. */
    public static boolean concernsCassandra(String path, String text) {
        return Patterns.SIGN.occursIn(path) || Patterns.SIGN.occursIn(text);
    }

    /** The test that a file must pass before a parser sees it. */
    public boolean mayHoldCql(String path, String text) {
        return switch (this) {
            case XML -> isChangelog(text);
            case SHELL, DOCKERFILE -> Patterns.CQLSH.occursIn(text) && Patterns.STATEMENT.occursIn(text);
            default ->
                (this == YAML && isChangelog(text))
                        || (concernsCassandra(path, text) && Patterns.STATEMENT.occursIn(text));
        };
    }
}
