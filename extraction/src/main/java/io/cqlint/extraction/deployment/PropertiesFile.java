package io.cqlint.extraction.deployment;

import io.cqlint.analysis.source.SourceFile;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The values of a Java properties file. */
final class PropertiesFile {
    private static final Pattern KEY = Pattern.compile("(?m)^[ \\t]*+([^\\s=:#!]++)");

    private PropertiesFile() {}

    static void read(SourceFile file, Snippets found) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(file.text()));
        } catch (IOException | IllegalArgumentException e) {
            found.addUnreadable("it does not read as a properties file");
            return;
        }
        // The parser keeps no positions. Of a key's several lines, the last counts.
        Map<String, Integer> ends = new TreeMap<>();
        KEY.matcher(file.text()).results().forEach(key -> ends.put(key.group(1), key.end()));
        ends.forEach((key, end) -> found.addValue(key, Alignment.of(properties.getProperty(key, ""), file, end)));
    }
}
