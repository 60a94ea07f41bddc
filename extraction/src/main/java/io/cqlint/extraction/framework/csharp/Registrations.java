package io.cqlint.extraction.framework.csharp;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.framework.FileCode;
import java.util.regex.Pattern;

/** Tells whether a {@code Mappings} class can reach the driver, which knows only those that are given to {@code Define}. */
final class Registrations {
    private static final String BASE = "Mappings";

    /** The base class as reflection or a container asks for it, and so finds classes that nothing names. */
    private static final Pattern SCAN = Pattern.compile(
            "(?:\\btypeof\\s*+\\(|<|\\b[ai]s\\s|\\()\\s*+(?:\\w++\\.)*Mappings\\s*+[)>;,]|\\bis\\s++Mappings\\b|\"Mappings\"");

    private final FileCode code;

    Registrations(FileCode code) {
        this.code = code;
    }

    /** @param head the call that begins a fluent mapping */
    boolean isNeverRegistered(Node head) {
        TypeDeclaration holder = DeclarationReader.typeAt(head.enclosing(Kind.CLASS));
        // A scan may also go by another supertype, or by an attribute.
        return holder != null
                && holder.supertypes().size() == 1
                && holder.supertypes().get(0).name().equals(BASE)
                && holder.annotations().isEmpty()
                && code.modules().mentioning(holder.name()).stream().noneMatch(source -> uses(source, holder))
                && code.modules().mentioning(BASE).stream()
                        .noneMatch(source -> source.mentions("Cassandra")
                                && SCAN.matcher(source.file().text()).find());
    }

    private boolean uses(Source source, TypeDeclaration holder) {
        ParsedFile file = code.modules().parse(source);
        for (int offset : file.offsetsOf(holder.name(), 0, file.text().length())) {
            Node word = file.at(offset);
            boolean namesConstructor = holder.node().contains(word)
                    && word.parent().is(Kind.FUNCTION)
                    && word.equals(word.parent().child("name"));
            if (file.commentAt(offset) == null && !word.equals(holder.nameNode()) && !namesConstructor) {
                return true;
            }
        }
        return false;
    }
}
