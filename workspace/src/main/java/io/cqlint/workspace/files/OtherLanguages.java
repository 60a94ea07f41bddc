package io.cqlint.workspace.files;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.CqlSigns;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Counts the statements in languages that cqlint does not read, so that no report takes them for absent. */
public final class OtherLanguages {
    private static final List<String> DRIVERS =
            List.of("cassandra", "scylla", "xandra", "cqerl", "erlcass", "qbits.alia", "allow filtering");

    private static final class Patterns {
        static final Pattern STATEMENT = Pattern.compile(
                "(?i)(?<=[\"'`]|\\n)\\s{0,40}+(select\\s[^;\"]{1,400}?\\sfrom\\s|insert\\s++into\\s|update\\s++\\S++\\s++(?:set|using)\\s|delete\\s++from\\s"
                        + "|((?:create|alter)\\s++(?:keyspace|table|columnfamily|type|(?:custom\\s++)?index|materialized\\s++view)\\s))");
        /** A script that a migration tool runs names no driver. */
        static final Pattern CQL = Pattern.compile("(?i)(?<![a-z])cql(?![a-z])");
    }

    private OtherLanguages() {}

    static @Nullable String nameOf(String extension) {
        return switch (extension) {
            case "c", "cc", "cpp", "cxx", "h", "hpp" -> "C and C++";
            case "clj", "cljc" -> "Clojure";
            case "dart" -> "Dart";
            case "erl" -> "Erlang";
            case "ex", "exs" -> "Elixir";
            case "fs" -> "F#";
            case "groovy" -> "Groovy";
            case "hs" -> "Haskell";
            case "lua" -> "Lua";
            case "php" -> "PHP";
            case "pl", "pm" -> "Perl";
            case "rb" -> "Ruby";
            case "swift" -> "Swift";
            case "vb" -> "Visual Basic";
            default -> null;
        };
    }

    public static boolean namesDriver(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return DRIVERS.stream().anyMatch(lower::contains);
    }

    public static List<Gap> statementsIn(SourceFile file) {
        String language = nameOf(FileKind.extension(file.path().toLowerCase(Locale.ROOT)));
        List<Gap> gaps = new ArrayList<>();
        if (language != null && concernsCassandra(file.text())) {
            for (Matcher statement = Patterns.STATEMENT.matcher(file.text()); statement.find(); ) {
                Location at = new Location(file, statement.start(1), statement.end(1));
                boolean isQuery = statement.group(2) == null;
                gaps.add(new Gap(at, Gap.Extent.STATEMENT, isQuery, language + " is not read", language));
            }
        }
        return gaps;
    }

    private static boolean concernsCassandra(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return DRIVERS.stream().anyMatch(lower::contains)
                || (lower.contains("cql") && Patterns.CQL.matcher(text).find())
                || CqlSigns.IN_SCRIPT.occursIn(text);
    }
}
