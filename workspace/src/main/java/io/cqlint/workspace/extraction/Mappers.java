package io.cqlint.workspace.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.workspace.extraction.index.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts the object mappers and builders whose queries are not read, so that no report takes them for absent. */
final class Mappers {
    private static final List<String> LIBRARY_WORDS =
            List.of("mapping", "mapper", "Mapping", "cqlengine", "gocqlx", "charybdis", "outworkers", "Linq");
    private static final List<String> DRIVER_WORDS =
            List.of("datastax", "cassandra", "Cassandra", "gocqlx", "charybdis", "outworkers");

    private static final class Patterns {
        static final Pattern LIBRARY = Pattern.compile(
                "datastax\\..*\\.mapp(?:ing|er)|data\\.cassandra\\..*mapping|Cassandra\\.(?:Mapping|Data\\.Linq)|cqlengine|gocqlx|charybdis|outworkers\\.phantom|cassandra-driver");
        static final Pattern ENTITY = Pattern.compile(
                "(?m)^[ \\t]*+(?:@(?:Table|Entity)\\b|\\[Table\\b|#\\[charybdis_model|class \\w++\\([\\w.]*Model\\)|For<\\w++>)"
                        + "|\\btable\\.New\\(|\\bnew (?:[\\w.]*\\.)?Mapper\\(\\w++, *+\\{|\\bextends (?:Cassandra)?Table\\[|(\\bqb\\.\\s*+(?:Select|Insert|Update|Delete)\\b)");
    }

    private Mappers() {}

    static boolean mayBeIn(Source source) {
        return source.mentionsAny(DRIVER_WORDS) && source.mentionsAny(LIBRARY_WORDS);
    }

    static List<Gap> in(Source source) {
        List<Gap> skipped = new ArrayList<>();
        if (mayBeIn(source) && source.imports().anyMatch(Patterns.LIBRARY)) {
            SourceFile file = source.file();
            for (Matcher entity = Patterns.ENTITY.matcher(file.text()); entity.find(); ) {
                Location at = new Location(
                        file, entity.end() - entity.group().stripLeading().length(), entity.end());
                String name = frameworkOf(source);
                skipped.add(Gap.unread(
                        at,
                        name,
                        entity.group(1) != null
                                ? "gocqlx's query builder is not read"
                                : "the queries of a mapper entity are not read"));
            }
        }
        return skipped;
    }

    private static String frameworkOf(Source source) {
        return switch (source.language().family()) {
            case PYTHON -> "cqlengine";
            case GO -> "gocqlx";
            case C_SHARP -> "the C# driver's mapper";
            case RUST -> "Charybdis";
            case JAVASCRIPT -> "the Node.js driver's mapper";
            default ->
                source.mentions("outworkers")
                        ? "Phantom"
                        : source.mentions("springframework") ? "Spring Data" : "the DataStax mapper";
        };
    }
}
