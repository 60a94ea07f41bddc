package io.cqlint.extraction.splice;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a function fills the object in one of its variables.
 *
 * @param values what is assigned to a field or given to its setter, by the field's {@linkplain Sought#plain plain} name
 * @param decoding the call that fills the whole from a request
 */
record FieldWrites(Map<String, List<Node>> values, @Nullable Node decoding) {
    static FieldWrites of(Variable variable, Names names) {
        Map<String, List<Node>> values = new HashMap<>();
        Node decoding = null;
        for (Node reference : Names.references(variable.extent(), variable.name())) {
            Node member = Syntax.appliedTo(reference);
            Node argument = reference.parent().is(Kind.CAST) ? reference.parent() : reference;
            if (member != null) {
                values.computeIfAbsent(Sought.plain(Syntax.name(member)), field -> new ArrayList<>())
                        .addAll(givenTo(member));
            } else if (Syntax.isArgument(argument) && Inputs.decodes(argument.parent())) {
                decoding = argument.parent();
            }
        }
        return new FieldWrites(values, decoding != null && Inputs.isInHandler(variable, names) ? decoding : null);
    }

    private static List<Node> givenTo(Node member) {
        Write write = Write.at(member);
        return write != null ? write.values() : member.is(Kind.CALL) ? Syntax.arguments(member) : List.of();
    }

    List<Node> to(Sought part) {
        return values.getOrDefault(Sought.plain(part.steps().get(0).name()), List.of());
    }
}
