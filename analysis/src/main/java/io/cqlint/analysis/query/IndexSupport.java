package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Relation.Operator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which restrictions an index can answer. */
final class IndexSupport {
    private IndexSupport() {}

    static boolean any(Table table, Restriction restriction) {
        return first(table.indexes(), restriction) != null;
    }

    static boolean any(Table table, List<Restriction> restrictions) {
        for (int i = 0; i < restrictions.size() && !table.indexes().isEmpty(); i++) {
            if (any(table, restrictions.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** The first index that answers some part of the restriction. */
    static @Nullable Index first(List<Index> indexes, Restriction restriction) {
        for (Index index : indexes) {
            for (Column column : restriction.columns()) {
                if (serves(index, column, restriction)) {
                    return index;
                }
            }
        }
        return null;
    }

    /** Whether indexes that work together answer all of the restriction, leaving nothing to filter. */
    static boolean cover(List<Index> group, Restriction restriction) {
        boolean severalElements = restriction.kind() == Restriction.Kind.CONTAINS
                && restriction.relations().size() > 1;
        for (Column column : restriction.columns()) {
            boolean served = false;
            for (Index index : group) {
                served |= serves(index, column, restriction) && (!severalElements || index.kind() == Index.Kind.SAI);
            }
            if (!served) {
                return false;
            }
        }
        return true;
    }

    static boolean isIndexed(Table table, Column column) {
        for (Index index : table.indexes()) {
            if (index.isOn(column)) {
                return true;
            }
        }
        return false;
    }

    private static boolean serves(Index index, Column column, Restriction restriction) {
        if (!index.isOn(column)) {
            return false;
        }
        if (restriction.kind() == Restriction.Kind.CONTAINS) {
            for (Relation relation : restriction.relations()) {
                if (servesElement(index, column.type(), relation.operator())) {
                    return true;
                }
            }
            return false;
        }
        return switch (restriction.kind()) {
            case EQ -> index.kind() != Index.Kind.SASI || !isTokenized(index);
            case RANGE ->
                index.kind() == Index.Kind.SAI
                        ? isOrderedInSai(column)
                        : index.kind() == Index.Kind.SASI
                                && !isLiteral(index, column)
                                && !mode(index).equals("CONTAINS");
            case LIKE -> index.kind() == Index.Kind.SASI && isLiteral(index, column);
            case NEAREST -> index.kind() == Index.Kind.SAI;
            default -> false;
        };
    }

    private static boolean servesElement(Index index, CqlType type, Operator operator) {
        if (!type.isMultiCell() && !(type instanceof CqlType.Unknown)) {
            return false;
        }
        return switch (index.part()) {
            case DEFAULT, VALUES -> operator == Operator.CONTAINS;
            case KEYS -> operator == Operator.CONTAINS_KEY;
            case ENTRIES -> operator == Operator.EQ;
            case FULL -> false;
        };
    }

    private static boolean isOrderedInSai(Column column) {
        CqlType type = column.type();
        return type instanceof NativeType simple
                ? !simple.isText() && simple != NativeType.BOOLEAN && (simple != NativeType.UUID || column.descending())
                : type instanceof CqlType.Unknown;
    }

    /** Whether a SASI index can match a pattern with wildcards at these ends. */
    static boolean matchesPattern(Index index, boolean leadingWildcard, boolean trailingWildcard) {
        boolean contains = mode(index).equals("CONTAINS");
        if (leadingWildcard) {
            return contains;
        }
        return !mode(index).equals("SPARSE") && !(trailingWildcard && contains && isTokenized(index));
    }

    private static String mode(Index sasi) {
        return sasi.options().getOrDefault("mode", "PREFIX").toUpperCase(Locale.ROOT);
    }

    private static boolean isLiteral(Index sasi, Column column) {
        String stated = sasi.options().get("is_literal");
        return stated != null
                ? Boolean.parseBoolean(stated)
                : column.type() instanceof NativeType type && type.isText() && !column.descending();
    }

    private static boolean isTokenized(Index sasi) {
        String analyzer = sasi.options().getOrDefault("analyzer_class", "");
        return (analyzer.endsWith("StandardAnalyzer") || analyzer.endsWith("DelimiterAnalyzer"))
                && Boolean.parseBoolean(sasi.options().getOrDefault("analyzed", "true"));
    }
}
