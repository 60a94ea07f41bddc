package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.UserFunction;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.grammar.tree.Definition.CreateAggregate;
import io.cqlint.grammar.tree.Definition.CreateFunction;
import io.cqlint.grammar.tree.Definition.TypedName;
import io.cqlint.grammar.tree.TypeSyntax;
import java.util.ArrayList;
import java.util.List;

/** CREATE FUNCTION and CREATE AGGREGATE. */
final class FunctionCreation {
    private final Definitions definitions;
    private final Scope scope;

    FunctionCreation(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateFunction create) {
        String keyspace = scope.keyspaceOf(create.name());
        List<CqlType> parameters = new ArrayList<>();
        for (TypedName parameter : create.parameters()) {
            parameters.add(definitions.resolve(parameter.type(), keyspace));
        }
        add(new UserFunction(
                keyspace,
                create.name().name().text(),
                parameters,
                definitions.resolve(create.result(), keyspace),
                false,
                scope.locate(create.name().span())));
    }

    void create(CreateAggregate create) {
        String keyspace = scope.keyspaceOf(create.name());
        List<CqlType> parameters = new ArrayList<>();
        for (TypeSyntax parameter : create.parameters()) {
            parameters.add(definitions.resolve(parameter, keyspace));
        }
        CqlType result = create.finalFunction() == null
                ? definitions.resolve(create.stateType(), keyspace)
                : new CqlType.Unknown("?");
        add(new UserFunction(
                keyspace,
                create.name().name().text(),
                parameters,
                result,
                true,
                scope.locate(create.name().span())));
    }

    private void add(UserFunction function) {
        List<UserFunction> existing = scope.schema().functions().get(function.keyspace(), function.name());
        List<UserFunction> overloads = new ArrayList<>(existing == null ? List.of() : existing);
        overloads.removeIf(other -> other.parameters().equals(function.parameters()));
        overloads.add(function);
        definitions.history.putFunctions(function.keyspace(), function.name(), overloads);
    }
}
