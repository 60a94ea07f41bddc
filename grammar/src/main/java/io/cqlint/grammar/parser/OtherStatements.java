package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Construct;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the whole statements of other servers and later releases that neither query nor change a table. */
final class OtherStatements {
    private static final Set<String> SERVICE_LEVEL_VERBS =
            Set.of("create", "alter", "drop", "attach", "detach", "list");

    /** Words of permissions and resources that Cassandra's GRANT does not have. */
    private static final Set<String> ENTERPRISE_WORDS = Set.of(
            "update",
            "truncate",
            "for",
            "rows",
            "proxy",
            "search",
            "scheme",
            "schemes",
            "authentication",
            "remote",
            "workpool",
            "submission");

    private OtherStatements() {}

    static @Nullable Amendment at(Tokens tokens, int at) {
        Construct construct = byOpening(tokens);
        return construct != null ? Amendment.opaque(construct, tokens, tokens.from(), 2) : permission(tokens, at);
    }

    private static @Nullable Construct byOpening(Tokens tokens) {
        int first = tokens.from();
        String verb = tokens.word(first);
        if (tokens.spells(first + 1, "search", "index")) {
            return Construct.SEARCH_INDEX;
        }
        for (int at = first + 1; at <= first + (verb.equals("list") ? 3 : 1); at++) {
            boolean serviceLevel = tokens.word(at).startsWith("service_level")
                    || (tokens.spells(at, "service") && tokens.word(at + 1).startsWith("level"));
            if (serviceLevel && SERVICE_LEVEL_VERBS.contains(verb)) {
                return Construct.SERVICE_LEVEL;
            }
        }
        return switch (verb) {
            case "prune" -> tokens.spells(first + 1, "materialized") ? Construct.PRUNE_VIEW : null;
            case "restrict", "unrestrict" -> Construct.RESTRICT_PERMISSION;
            case "comment" -> tokens.spells(first + 1, "on") ? Construct.COMMENT_ON : null;
            case "security" -> tokens.spells(first + 1, "label") ? Construct.COMMENT_ON : null;
            case "list" -> tokens.spells(first + 1, "superusers") ? Construct.LIST_SUPERUSERS : null;
            default -> null;
        };
    }

    private static @Nullable Amendment permission(Tokens tokens, int stoppedAt) {
        int verb = tokens.type(tokens.from());
        if (verb != CqlLexer.K_GRANT && verb != CqlLexer.K_REVOKE && verb != CqlLexer.K_LIST) {
            return null;
        }
        // The grammar takes such a word for the name of a role or a table, and stops just after it.
        for (int at = stoppedAt - 1; at <= stoppedAt + 1; at++) {
            if (tokens.spells(at, "vector_search_indexing") || tokens.spells(at, "text_search_indexing")) {
                return Amendment.opaque(Construct.INDEXING_PERMISSION, tokens, at, 1);
            }
            if (ENTERPRISE_WORDS.contains(tokens.word(at))) {
                return Amendment.opaque(Construct.ENTERPRISE_PERMISSION, tokens, at, 1);
            }
        }
        return null;
    }
}
