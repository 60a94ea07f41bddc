package io.cqlint.workspace.config;

import io.cqlint.analysis.cluster.NodeSettings;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;

/** Reads a node's {@code cassandra.yaml}. */
final class CassandraYaml {
    private CassandraYaml() {}

    /** @param name what messages call the file */
    static NodeSettings read(Path file, String name, FileSnapshot files) {
        try {
            Object top = new Yaml(new SafeConstructor(new LoaderOptions())).load(files.read(file));
            NodeSettings settings = top instanceof Map<?, ?> map ? NodeSettings.of(map, name) : NodeSettings.NONE;
            if (!settings.isKnown()) {
                throw new UserError(name + " is not a cassandra.yaml: it has no `cluster_name`, switch or guardrail");
            }
            return settings;
        } catch (IOException e) {
            throw UserError.of("read", name, e);
        } catch (YAMLException e) {
            // The parser's own message quotes the text, which may hold a password.
            String line = e instanceof MarkedYAMLException marked && marked.getProblemMark() != null
                    ? ":" + (marked.getProblemMark().getLine() + 1)
                    : "";
            throw new UserError(name + line + ": this is not valid YAML");
        }
    }
}
