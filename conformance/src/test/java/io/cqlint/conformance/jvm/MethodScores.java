package io.cqlint.conformance.jvm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;

/** Compares what a real mapper and a real node do with each generated method with what cqlint says of it. */
final class MethodScores {
    private final Map<String, String> statements;
    private final Map<String, String> errors;
    private final Map<String, String> pagingWarnings;
    private final List<String> otherCql = new ArrayList<>();
    private final List<String> missed = new ArrayList<>();
    private int methods;
    private int failures;

    MethodScores(JavaProject project) {
        statements = project.statements();
        errors = project.errors();
        pagingWarnings = project.pagingWarnings();
    }

    /**
     * @param sent null if the mapper refuses the method
     * @param failure null if the method works
     */
    void add(String place, String method, String sent, String failure) {
        methods++;
        String claimed = statements.get(place);
        if (sent == null ? failure == null : claimed == null || !shape(sent).equals(shape(claimed))) {
            otherCql.add(method + " sends " + sent + ", not " + claimed);
        }
        if (failure != null) {
            failures++;
            if (errors.remove(place) == null
                    && !(failure.contains("Cannot page") && pagingWarnings.containsKey(place))) {
                missed.add(method + ": " + sent + ": " + failure);
            }
        }
    }

    void verify(String mapper) {
        System.out.printf(
                "%s: %d methods, %d fail, %d of those caught, %d false errors, %d with other CQL%n",
                mapper, methods, failures, failures - missed.size(), errors.size(), otherCql.size());
        SoftAssertions.assertSoftly(softly -> {
            softly.assertThat(errors).as("errors on what works").isEmpty();
            softly.assertThat(otherCql).isEmpty();
            softly.assertThat(missed).hasSizeLessThanOrEqualTo(failures / 100);
            softly.assertThat(failures).isBetween(methods / 10, methods * 9 / 10);
        });
    }

    /** Without the keyspace, spaces and values, and with lists of columns in one order. */
    private static String shape(String cql) {
        String plain = cql.replaceAll("\"([a-z0-9_]+)\"", "$1")
                .replaceAll("\\bmapped\\.", "")
                .replaceAll(":\\w+|:\"\\w+\"|\\b(?:true|false|\\d+)\\b", "?")
                .replaceAll("IN \\([?, ]*\\)", "IN ?")
                .replace("COUNT(", "count(")
                .replaceAll("(\\S+?)\\+=", "$1=$1+");
        String[] words = plain.split("[\\s,()]+|(?<=[=<>?+])|(?=[=<>?+])", -1);
        List<String> kept = new ArrayList<>(List.of(words));
        kept.removeIf(String::isEmpty);
        int listEnd = Stream.of("FROM", "VALUES", "WHERE")
                .mapToInt(kept::indexOf)
                .filter(at -> at > 0)
                .min()
                .orElse(0);
        Collections.sort(kept.subList(0, listEnd));
        return String.join(" ", kept);
    }
}
