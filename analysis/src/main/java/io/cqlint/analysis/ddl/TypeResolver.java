package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.TypeSyntax;
import io.cqlint.grammar.tree.TypeSyntax.GenericType;
import io.cqlint.grammar.tree.TypeSyntax.NamedType;
import io.cqlint.grammar.tree.TypeSyntax.VectorSyntax;
import java.util.ArrayList;
import java.util.List;

/** Turns written types into types, within one keyspace. */
public final class TypeResolver {
    private final Scope scope;
    private final String keyspace;

    public TypeResolver(Scope scope, String keyspace) {
        this.scope = scope;
        this.keyspace = keyspace;
    }

    public CqlType resolve(TypeSyntax syntax) {
        if (syntax instanceof NamedType named) {
            return named(named.name());
        }
        if (syntax instanceof GenericType generic) {
            return generic(generic);
        }
        if (syntax instanceof VectorSyntax vector
                && vector.dimension() != null
                && vector.dimension().length() < 10) {
            return new CqlType.VectorOf(resolve(vector.element()).freeze(), Integer.parseInt(vector.dimension()));
        }
        return new CqlType.Unknown(syntax.span().of(scope.script().text()));
    }

    private CqlType generic(GenericType syntax) {
        List<CqlType> parts = new ArrayList<>();
        for (TypeSyntax argument : syntax.arguments()) {
            parts.add(resolve(argument).freeze());
        }
        return switch (syntax.name()) {
            case "list" -> new CqlType.ListOf(parts.get(0), false);
            case "set" -> new CqlType.SetOf(parts.get(0), false);
            case "map" -> new CqlType.MapOf(parts.get(0), parts.get(1), false);
            case "tuple" -> new CqlType.TupleOf(parts);
            default -> parts.get(0);
        };
    }

    private CqlType named(QualifiedName qualified) {
        Name name = qualified.name();
        NativeType simple =
                qualified.keyspace() == null && name.form() == Name.Form.PLAIN ? NativeType.named(name.text()) : null;
        if (simple != null) {
            return simple;
        }
        Entry<UserTypeDefinition> entry = scope.schema()
                .types()
                .find(qualified.keyspace() == null ? keyspace : scope.keyspaceOf(qualified), name.text());
        if (entry != null && entry.value() != null) {
            return new CqlType.UserType(entry.keyspace(), name.text(), false);
        }
        if (name.isHole() || (entry == null ? scope.schema().mayDefine(name.text()) : entry.isUncertain())) {
            return new CqlType.Unknown(name.text());
        }
        throw new Refused(
                RefusalKind.UNKNOWN_OBJECT,
                qualified.span(),
                "there is no type " + Prose.name(name.text()),
                Prose.didYouMean(name.text(), NativeType.names()));
    }
}
