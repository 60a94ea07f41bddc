package io.cqlint.extraction.deployment;

import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigIncludeContext;
import com.typesafe.config.ConfigIncluder;
import com.typesafe.config.ConfigIncluderClasspath;
import com.typesafe.config.ConfigIncluderFile;
import com.typesafe.config.ConfigIncluderURL;
import com.typesafe.config.ConfigList;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import com.typesafe.config.ConfigResolveOptions;
import com.typesafe.config.ConfigResolver;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueFactory;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.grammar.parser.Cql;
import java.io.File;
import java.net.URL;

/** The strings of a HOCON file. Nothing is included, and a substitution that the file does not define is a hole. */
final class HoconFile {
    private final SourceFile file;
    private final Snippets found;

    private HoconFile(SourceFile file, Snippets found) {
        this.file = file;
        this.found = found;
    }

    static void read(SourceFile file, Snippets found) {
        try {
            ConfigObject top = ConfigFactory.parseString(
                            file.text(), ConfigParseOptions.defaults().setIncluder(new NoIncludes()))
                    .resolve(ConfigResolveOptions.noSystem().appendResolver(new Holes()))
                    .root();
            new HoconFile(file, found).visit("", top);
        } catch (ConfigException e) {
            found.addUnreadable("it does not read as HOCON");
        }
    }

    private void visit(String key, ConfigValue value) {
        if (value instanceof ConfigObject object) {
            object.forEach((name, inner) -> visit(key + "." + name, inner));
        } else if (value instanceof ConfigList list) {
            list.forEach(item -> visit(key, item));
        } else if (value.unwrapped() instanceof String text && StatementText.isStatement(text)) {
            found.addValue(
                    key, Alignment.of(text, file, startOf(text, value.origin().lineNumber())));
        }
    }

    /** The parser gives only a line, which for a string of several lines is the last. */
    private int startOf(String text, int line) {
        String opening = text.strip().split("[^\\w ]", 2)[0];
        int end = file.lineEnd(line < 1 ? file.lineCount() : Math.min(line, file.lineCount()));
        int start = file.text().lastIndexOf(opening, end);
        return start >= 0
                ? start
                : Math.max(0, file.text().lastIndexOf(text.strip().split("\\W", 2)[0], end));
    }

    private static final class Holes implements ConfigResolver {
        @Override
        public ConfigValue lookup(String path) {
            return ConfigValueFactory.fromAnyRef(String.valueOf(Cql.HOLE));
        }

        @Override
        public ConfigResolver withFallback(ConfigResolver fallback) {
            return this;
        }
    }

    /** Left to itself, the parser would open the files and URLs that the text names. */
    private static final class NoIncludes
            implements ConfigIncluder, ConfigIncluderFile, ConfigIncluderURL, ConfigIncluderClasspath {
        @Override
        public ConfigIncluder withFallback(ConfigIncluder fallback) {
            return this;
        }

        @Override
        public ConfigObject include(ConfigIncludeContext context, String name) {
            return ConfigFactory.empty().root();
        }

        @Override
        public ConfigObject includeFile(ConfigIncludeContext context, File name) {
            return ConfigFactory.empty().root();
        }

        @Override
        public ConfigObject includeURL(ConfigIncludeContext context, URL name) {
            return ConfigFactory.empty().root();
        }

        @Override
        public ConfigObject includeResources(ConfigIncludeContext context, String name) {
            return ConfigFactory.empty().root();
        }
    }
}
