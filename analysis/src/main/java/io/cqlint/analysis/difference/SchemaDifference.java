package io.cqlint.analysis.difference;

import io.cqlint.analysis.schema.Catalog;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserFunction;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Pairs the objects of two schemas. An object that is uncertain on either side is in no pair. */
public record SchemaDifference(Schema before, Schema after, Target target) {
    public List<Versions<Keyspace>> keyspaces() {
        List<Versions<Keyspace>> pairs =
                pair(before.keyspaces(), after.keyspaces(), keyspace -> Schema.UNNAMED, Keyspace::name);
        // Many schemas leave their keyspace to someone else, which does not say that there is none.
        pairs.removeIf(pair -> (pair.before() == null && mayUse(before, pair.latest()))
                || (pair.after() == null && mayUse(after, pair.latest())));
        return pairs;
    }

    /** Tables and views. */
    public List<Versions<Table>> tables() {
        List<Versions<Table>> pairs = pair(before.tables(), after.tables(), Table::keyspace, Table::name);
        pairs.removeIf(pair -> pair.latest().isSystem());
        return pairs;
    }

    public List<Versions<UserTypeDefinition>> types() {
        return pair(before.types(), after.types(), UserTypeDefinition::keyspace, UserTypeDefinition::name);
    }

    /** Each overload of each function and aggregate. */
    public List<Versions<UserFunction>> functions() {
        List<Versions<UserFunction>> pairs = new ArrayList<>();
        for (Versions<List<UserFunction>> named : pair(
                before.functions(),
                after.functions(),
                all -> all.get(0).keyspace(),
                all -> all.get(0).name())) {
            List<UserFunction> left = new ArrayList<>(Objects.requireNonNullElse(named.before(), List.of()));
            for (UserFunction function : Objects.requireNonNullElse(named.after(), List.<UserFunction>of())) {
                UserFunction old = left.stream()
                        .filter(other -> other.signature().equals(function.signature()))
                        .findFirst()
                        .orElse(null);
                left.remove(old);
                pairs.add(new Versions<>(old, function));
            }
            left.forEach(function -> pairs.add(new Versions<>(function, null)));
        }
        return pairs;
    }

    /** The tables and views that both schemas have. */
    public List<TableDifference> keptTables() {
        List<TableDifference> kept = new ArrayList<>();
        for (Versions<Table> pair : tables()) {
            if (pair.before() != null && pair.after() != null) {
                kept.add(new TableDifference(pair.before(), pair.after(), target));
            }
        }
        return kept;
    }

    /** The types that both schemas have. */
    public List<TypeDifference> keptTypes() {
        List<TypeDifference> kept = new ArrayList<>();
        for (Versions<UserTypeDefinition> pair : types()) {
            if (pair.before() != null && pair.after() != null) {
                kept.add(new TypeDifference(pair.before(), pair.after()));
            }
        }
        return kept;
    }

    private static boolean mayUse(Schema schema, Keyspace keyspace) {
        return Stream.concat(
                        schema.tables().all().stream().map(Table::keyspace),
                        schema.types().all().stream().map(UserTypeDefinition::keyspace))
                .anyMatch(home -> !Schema.areDifferent(home, keyspace.name()));
    }

    private static <T> List<Versions<T>> pair(
            Catalog<T> before, Catalog<T> after, Function<T, String> keyspace, Function<T, String> name) {
        List<Versions<T>> pairs = new ArrayList<>();
        for (T object : after.all()) {
            Entry<T> old = before.find(keyspace.apply(object), name.apply(object));
            if (old == null || !old.isUncertain()) {
                pairs.add(new Versions<>(old == null ? null : old.value(), object));
            }
        }
        for (T object : before.all()) {
            Entry<T> now = after.find(keyspace.apply(object), name.apply(object));
            if (now == null || now.isDropped()) {
                pairs.add(new Versions<>(object, null));
            }
        }
        return pairs;
    }
}
