package io.cqlint.extraction.framework.annotation;

import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.Markers;
import io.cqlint.extraction.framework.datastax.DaoTables;
import io.cqlint.extraction.framework.spring.SpringData;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code @Query} of Spring Data Cassandra and of the DataStax mappers. Only its import tells it from JPA's. */
public final class QueryAnnotation implements Framework {
    private static final int SPEL_DEPTH = 8;

    private static final class Patterns {
        static final Pattern IMPORT = Pattern.compile(
                "(?:datastax\\..*(?:mapping|mapper)\\.annotations|data\\.cassandra\\.repository)\\.(?:\\w*Query\\b|[*_{])");
        static final Pattern MARKER =
                Pattern.compile("\\?\\d++|[:?]#" + nestedBraces(SPEL_DEPTH) + "|(?<![\\w'\"]):[a-zA-Z_]\\w*+");
    }

    @Override
    public @Nullable Handover receive(Destination string, FileCode code) {
        Node call = string.call();
        if (call == null || !Syntax.isAnnotation(call) || !isOurs(call, code)) {
            return null;
        }
        Text written = DaoTables.fill(string.text(), call, code);
        Text text = written.replace(
                Patterns.MARKER,
                match -> Markers.isQuoted(written, match.start()) || Markers.inCollection(written, match)
                        ? Markers.hole(written, match)
                        : Markers.marker(written, match));
        return new Handover(text, true, SpringData.withIgnoredFlag(call));
    }

    private static boolean isOurs(Node annotation, FileCode code) {
        return annotation.text().startsWith("@org.springframework.data.cassandra")
                || (Syntax.name(annotation).endsWith("Query")
                        && code.importsAt(annotation).anyMatch(Patterns.IMPORT));
    }

    /** A pair of braces with whatever it holds: quoted text, and more pairs up to a depth. */
    private static String nestedBraces(int depth) {
        return "\\{(?:[^{}']++|'[^']*+'" + (depth == 0 ? "" : "|" + nestedBraces(depth - 1)) + ")*+}";
    }
}
