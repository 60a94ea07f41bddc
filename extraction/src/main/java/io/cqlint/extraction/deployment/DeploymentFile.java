package io.cqlint.extraction.deployment;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Text;
import java.util.List;
import java.util.function.Predicate;

/**
 * The CQL that a deployment file carries.
 *
 * @param cql all of it as one script; empty if there is none
 * @param skipped what may be CQL, and is not in the script
 */
public record DeploymentFile(Text cql, List<Gap> skipped) {
    /** @param isCql says whether statements are for Cassandra, where the file's structure does not */
    public static DeploymentFile read(SourceFile file, DeploymentFormat format, Predicate<String> isCql) {
        Snippets found = new Snippets(file, isCql);
        try {
            switch (format) {
                case SHELL -> ShellScript.read(whole(file), found);
                case DOCKERFILE -> {
                    ShellScript.read(whole(file), found);
                    YamlFile.readExecForms(file, found);
                }
                case YAML -> YamlFile.read(file, found);
                case XML -> XmlChangelog.read(file, found);
                case TOML -> TomlFile.read(file, found);
                case HOCON -> HoconFile.read(file, found);
                case PROPERTIES -> PropertiesFile.read(file, found);
                case MARKDOWN -> MarkdownFile.read(file, found);
            }
            return found.joined(format == DeploymentFormat.MARKDOWN || DeploymentFormat.isChangelog(file.text()));
        } catch (Budget.Exceeded e) {
            return unread(file, e.reason);
        } catch (StackOverflowError e) {
            return unread(file, "it nests too deeply");
        } catch (LinkageError e) {
            return unread(file, "the parser for its language does not load on this system");
        }
    }

    private static Text whole(SourceFile file) {
        return Text.verbatim(new Location(file, 0, file.text().length()));
    }

    private static DeploymentFile unread(SourceFile file, String reason) {
        return new DeploymentFile(Text.EMPTY, List.of(Gap.file(file, reason)));
    }
}
