package io.cqlint.workspace.extraction.value;

import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.Parts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable, constant, field or function.
 *
 * @param declaration its name where it first appears, which identifies it
 * @param scope the function, class or file that it belongs to
 * @param writes in source order
 */
public record Variable(
        Node declaration, Node scope, @Nullable Node parameter, List<Write> writes) {
    public boolean isLocal() {
        return scope.is(Kind.FUNCTION);
    }

    public String name() {
        return Parts.name(declaration);
    }
}
