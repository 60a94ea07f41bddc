package io.cqlint.extraction.framework.csharp;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.Declared;
import io.cqlint.extraction.code.model.Method;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Statements;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Counts the queries on a file's fields, properties and methods of the type {@code IQueryable<T>}, where {@code T} is mapped. Such a member
 * may hold a table, a query that already has clauses, or a list. Its users need show no sign of the driver, so they are
 * searched from here.
 */
final class QueryableMembers {
    private static final String TYPE = "IQueryable";

    private final FileCode code;
    private final Pocos pocos;
    private final Statements found;

    QueryableMembers(FileCode code, Pocos pocos, Statements found) {
        this.code = code;
        this.pocos = pocos;
        this.found = found;
    }

    void report() {
        if (!code.source().mentions(TYPE)) {
            return;
        }
        for (TypeDeclaration owner : DeclarationReader.typesIn(code.file())) {
            owner.fields().forEach(field -> report(field, field.type()));
            owner.methods().forEach(method -> report(method, method.result()));
        }
    }

    private void report(Declared member, @Nullable TypeRef type) {
        if (type != null
                && type.name().equals(TYPE)
                && type.arguments().size() == 1
                && !pocos.of(type.arguments().get(0)).isEmpty()) {
            found.withinLimits(member.nameNode(), () -> countUses(member));
        }
    }

    private void countUses(Declared member) {
        for (Source user : code.modules().mentioning(member.name())) {
            for (Node use : Names.references(code.modules().parse(user).root(), member.name())) {
                Node value = member instanceof Method ? Syntax.called(use) : use;
                if (isQueried(value) && member.nameNode().equals(pocos.types.declarationOf(use, 0))) {
                    Node word = use.is(Kind.MEMBER) ? Objects.requireNonNull(Syntax.last(use)) : use;
                    found.add(Gap.query(word.location(), "what its IQueryable holds is known only when it runs"));
                }
            }
        }
    }

    /** Whether a method is called on it, or it follows the {@code in} of a {@code from} or a {@code foreach}. */
    private static boolean isQueried(Node use) {
        String before = use.file().text().substring(Math.max(0, use.start() - 4), use.start());
        return Syntax.appliedTo(use) != null || before.matches("\\sin\\s");
    }
}
