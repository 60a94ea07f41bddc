package io.cqlint.extraction.framework.datastax;

import io.cqlint.extraction.code.index.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the build files above a class say about the release of its {@code cassandra-driver-mapping}. */
enum ManagedVersion {
    /** Before 3.1, the mapper stores the fields that the class itself declares, and nothing else. */
    FIELDS_ONLY,
    WITH_ACCESSORS,
    UNSTATED;

    private static final List<String> BUILD_FILES =
            List.of("pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties");

    /** Gives the version, or the property that holds it. The driver's core is released with its mapper. */
    private static final Pattern DEPENDENCY = Pattern.compile("cassandra-driver-(?:mapping|core)"
            + "(?:</artifactId>\\s*+<version>|:|['\"]\\s*+,\\s*+version\\s*+[:=]\\s*+['\"]?)\\$?\\{?([\\w.-]++)");

    private static final String NUMBER = "(\\d{1,3})\\.(\\d{1,3})";

    static ManagedVersion of(Source source) {
        List<String> builds = source.filesAbove(BUILD_FILES).toList();
        return builds.stream()
                .flatMap(text -> DEPENDENCY.matcher(text).results())
                .flatMap(dependency -> numberOf(dependency.group(1), builds).stream())
                .findFirst()
                .map(number -> 1000 * Integer.parseInt(number.group(1)) + Integer.parseInt(number.group(2)) < 3001
                        ? FIELDS_ONLY
                        : WITH_ACCESSORS)
                .orElse(UNSTATED);
    }

    private static Optional<MatchResult> numberOf(String version, List<String> builds) {
        if (Character.isDigit(version.charAt(0))) {
            return Pattern.compile("^" + NUMBER).matcher(version).results().findFirst();
        }
        Pattern property =
                Pattern.compile("(?<![\\w.-])(?:ext\\.)?" + Pattern.quote(version) + "[\\s>=:'\"]++" + NUMBER);
        return builds.stream().flatMap(text -> property.matcher(text).results()).findFirst();
    }
}
