package io.cqlint.grammar.parser;

import io.cqlint.grammar.parser.GrammarWalk.Calls;
import io.cqlint.grammar.parser.GrammarWalk.Step;
import io.cqlint.grammar.tree.Mention.Role;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** Tells from the grammar rules around a name what it names. */
final class NameRoles {
    private NameRoles() {}

    /**
     * The roles that a name could have next.
     *
     * @param lead the last keyword before it, not counting IF EXISTS and IF NOT EXISTS
     */
    static Set<Role> at(GrammarWalk walk, int lead) {
        Set<Role> roles = EnumSet.noneOf(Role.class);
        for (Step step : walk.steps()) {
            if (step.rule() == CqlParser.RULE_name) {
                roles.add(of(Objects.requireNonNull(step.calls()), lead));
            }
        }
        return roles;
    }

    private static Role of(Calls calls, int lead) {
        return switch (calls.rule()) {
            case CqlParser.RULE_qualifiedName ->
                ofObject(Objects.requireNonNull(calls.outer()).rule(), lead);
            case CqlParser.RULE_reference -> inValue(calls) ? Role.OTHER : Role.COLUMN;
            case CqlParser.RULE_part -> Role.FIELD;
            case CqlParser.RULE_functionName -> Role.FUNCTION;
            case CqlParser.RULE_columnDefinition, CqlParser.RULE_typedName -> Role.NEW_COLUMN;
            case CqlParser.RULE_insert,
                    CqlParser.RULE_ordering,
                    CqlParser.RULE_relation,
                    CqlParser.RULE_primaryKey,
                    CqlParser.RULE_clusteringOrder,
                    CqlParser.RULE_indexTarget,
                    CqlParser.RULE_alterTable,
                    CqlParser.RULE_alterType,
                    CqlParser.RULE_renames -> Role.COLUMN;
            default -> lead == CqlLexer.K_USE || lead == CqlLexer.K_KEYSPACE ? Role.KEYSPACE : Role.OTHER;
        };
    }

    private static Role ofObject(int rule, int lead) {
        return switch (rule) {
            case CqlParser.RULE_type -> Role.TYPE;
            case CqlParser.RULE_createType -> Role.NEW_TYPE;
            case CqlParser.RULE_createTable -> Role.NEW_TABLE;
            case CqlParser.RULE_createView -> lead == CqlLexer.K_FROM ? Role.TABLE : Role.NEW_TABLE;
            default -> lead == CqlLexer.K_TYPE ? Role.TYPE : lead == CqlLexer.K_INDEX ? Role.INDEX : Role.TABLE;
        };
    }

    /** One grammar rule reads both selectors and values, but a value names no column. */
    private static boolean inValue(Calls reference) {
        for (Calls calls = reference; calls != null; calls = calls.outer()) {
            switch (calls.rule()) {
                case CqlParser.RULE_predicate,
                        CqlParser.RULE_insert,
                        CqlParser.RULE_ordering,
                        CqlParser.RULE_property,
                        CqlParser.RULE_usingItem,
                        CqlParser.RULE_entry,
                        CqlParser.RULE_roleSetting,
                        CqlParser.RULE_createAggregate,
                        CqlParser.RULE_mask -> {
                    return true;
                }
                default -> {}
            }
        }
        return false;
    }
}
