package io.cqlint.extraction.framework.spring;

import io.cqlint.extraction.code.index.Source;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the build files above a class say about its Spring Data Cassandra. They are read only if it matters. */
final class SpringVersion {
    private static final List<String> BUILD_FILES =
            List.of("pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties");
    private static final Pattern STATED = Pattern.compile(
            "(?i)(?<![\\w-])(?:spring[._-]?boot|springframework\\.boot|(spring-data-cassandra))[\\w.-]*+"
                    + "(?:</artifactId>\\s*+<version>|[\\s'\"):=>]++(?:version[\\s('\"]++)?)(\\d{1,3})\\.(\\d{1,3})");

    private final Source source;
    private volatile @Nullable Boolean old;

    SpringVersion(Source source) {
        this.source = source;
    }

    /**
     * Whether it is older than 3.3, which came with Spring Boot 2.6. Those fold a name that an annotation gives to lower
     * case, and most write values into the statement, where a literal fits columns of several types.
     */
    boolean isOld() {
        Boolean known = old;
        if (known == null) {
            known = source.filesAbove(BUILD_FILES)
                    .flatMap(text -> STATED.matcher(text).results())
                    .map(stated -> 1000 * Integer.parseInt(stated.group(2)) + Integer.parseInt(stated.group(3))
                            < (stated.group(1) != null ? 3003 : 2006))
                    .findFirst()
                    .orElse(false);
            old = known;
        }
        return known;
    }
}
